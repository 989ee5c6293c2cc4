"""Folders for work in progress. What a crash or an unplugged disk left is cleared away later."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from filelock import FileLock

_PREFIX = ".rummy-scratch-"
_LOCK = "in-use"
_SECONDS_TO_LOCK = 60


@contextmanager
def inside(parent: Path) -> Iterator[Path]:
    """A new folder, from which a finished file can be renamed into `parent`."""
    clear_abandoned(parent)
    folder = Path(mkdtemp(prefix=_PREFIX, dir=parent))
    try:
        with FileLock(folder / _LOCK):
            yield Path(mkdtemp(dir=folder))
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def clear_abandoned(parent: Path) -> None:
    for folder in parent.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            # A new folder with no work in it may be just about to take its lock.
            if any(folder.glob("tmp*")) or time.time() - folder.stat().st_mtime > _SECONDS_TO_LOCK:
                with FileLock(folder / _LOCK, timeout=0):
                    pass
                shutil.rmtree(folder)
    # Release 2 took no lock: these are of its restores, and of its automatic backups.
    for copy in list(parent.glob("tmp????????/tmp????????/rummy.sqlite3")):
        shutil.rmtree(copy.parents[1], ignore_errors=True)
    for folder in parent.glob(".rummy-????-??-??-??????.backup-????????"):
        shutil.rmtree(folder, ignore_errors=True)
