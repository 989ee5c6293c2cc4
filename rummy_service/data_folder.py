"""The folder that holds the SQLite file, its earlier copies, and locks."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone
from filelock import ReadWriteLock, Timeout


def prepare(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder}: {error.strerror}. "
            "Set RUMMY_DATA_DIR to another."
        ) from error


@contextmanager
def in_use(*, alone: bool) -> Iterator[None]:
    """An embedded server and a restore need the folder `alone`. Processes on Redis share it."""
    lock = ReadWriteLock(settings.DATA_DIR / "in-use.lock", blocking=False)
    try:
        held = lock.acquire_write(blocking=False) if alone else lock.acquire_read(blocking=False)
    except Timeout:
        raise ImproperlyConfigured(
            f"Another server is already using {settings.DATA_DIR}. Stop it first: "
            "only servers and workers with REDIS_URL set can share a data folder."
        ) from None
    with held:
        yield


def place_for_copy(occasion: str) -> Path:
    return Path(settings.DATA_DIR, f"before-{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3")
