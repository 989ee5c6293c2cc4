"""The folder that holds the SQLite file and the secret key."""

import os
import secrets
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryFile

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

KEY_FILE = "secret.key"


def prepare(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder}: {error.strerror}. "
            "Set RUMMY_DATA_DIR to another."
        ) from error


@cache
def secret_key(folder: Path) -> str:
    """The folder's key, which is made when it is first needed."""
    if not (folder / KEY_FILE).exists():
        prepare(folder)
        # Of several processes that start together, the first to take the lock decides.
        with FileLock(folder / "key.lock"):
            if not (folder / KEY_FILE).exists():
                write_key(folder, secrets.token_urlsafe(50))
    return (folder / KEY_FILE).read_text().strip()


def write_key(folder: Path, key: str) -> None:
    with NamedTemporaryFile("w", dir=folder, delete=False) as file:
        file.write(key)
        file.flush()
        os.fsync(file.fileno())
    Path(file.name).replace(folder / KEY_FILE)
