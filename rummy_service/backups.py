"""Backups: a zip of one SQLite database, whichever kind the service runs on.

A later release therefore opens an old backup by running its ordinary migrations on it.
"""

import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper as SQLite

from accounts.models import Family
from rummy_service import data_folder, upgrading
from rummy_service.upgrading import Upgrade

MEMBER = "rummy.sqlite3"
KEPT_APPS = ("accounts", "games", "sessions")
BATCH = 2000


def back_up(file: Path) -> None:
    if file.exists() and file.stat().st_size and not is_zipfile(file):
        raise CommandError(f"{file} exists and is not an earlier backup. Choose another name.")
    upgrade = Upgrade(connection)
    if upgrade.from_nothing:
        raise CommandError("There is nothing to back up. Is RUMMY_DATA_DIR or DATABASE_URL right?")
    with _scratch_file() as copy:
        if connection.vendor == "sqlite":
            upgrading.copy_sqlite(copy)
        elif upgrade.needed:
            raise CommandError("An earlier release wrote this database. Back it up with that one.")
        else:
            _export_postgres(copy)
        # Renamed when whole, so that a failure leaves the last backup as it was.
        with NamedTemporaryFile(dir=file.parent, delete=False) as partial:
            try:
                with ZipFile(partial, "w", ZIP_DEFLATED) as archive:
                    archive.write(copy, MEMBER)
                partial.flush()
                os.fsync(partial.fileno())
                Path(partial.name).replace(file)
            finally:
                Path(partial.name).unlink(missing_ok=True)


def restore(file: Path, *, overwrite: bool) -> Path | None:
    """Returns where the SQLite database that it replaced now is, if there was one."""
    with data_folder.in_use(alone=True), _scratch_file() as copy:
        _unpack(file, copy)
        if _has_data() and not overwrite:
            raise CommandError("There is already data here. --overwrite replaces it.")
        if connection.vendor == "sqlite":
            return _swap_in(copy)
        upgrading.migrate()
        with _opened(copy) as backup:
            _copy_rows(backup, connection)
        return None


def _export_postgres(copy: Path) -> None:
    with _opened(copy) as backup, transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        Upgrade(backup).run()
        _copy_rows(connection, backup)


def _unpack(file: Path, copy: Path) -> None:
    """Leaves the backup's database at `copy`, checked and brought up to this release."""
    damaged = CommandError(f"{file} is damaged, or is not a backup. Nothing was changed.")
    with file.open("rb") as packed:
        try:
            with ZipFile(packed) as archive, archive.open(MEMBER) as source, copy.open("wb") as out:
                shutil.copyfileobj(source, out)
        # A changed byte in a zip's headers can pass for encryption or a format yet to come.
        except (BadZipFile, KeyError, EOFError, RuntimeError, ValueError, zlib.error):
            raise damaged from None
    try:
        with _opened(copy) as backup, backup.cursor() as cursor:
            cursor.execute("PRAGMA integrity_check")
            if cursor.fetchall() != [("ok",)] or (upgrade := Upgrade(backup)).from_nothing:
                raise damaged
            upgrade.run()
    except DatabaseError:
        raise damaged from None


def _has_data() -> bool:
    try:
        tables = connection.introspection.table_names()
        return Family._meta.db_table in tables and Family.objects.exists()
    except DatabaseError:
        if connection.vendor != "sqlite":
            raise
        return True  # unreadable, which may be the reason for restoring


def _swap_in(copy: Path) -> Path | None:
    earlier = data_folder.place_for_copy("restore") if _has_data() else None
    connection.close()
    live = connection.settings_dict["NAME"]
    for ending in ("", "-wal", "-shm"):
        part = Path(f"{live}{ending}")
        if earlier and part.exists():
            shutil.move(part, f"{earlier}{ending}")
        part.unlink(missing_ok=True)
    shutil.move(copy, live)
    return earlier


def _copy_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Replace all that `target` holds, in one transaction, at whose end references are checked."""
    models = [
        model
        for app in KEPT_APPS
        for model in apps.get_app_config(app).get_models(include_auto_created=True)
    ]
    tables = [model._meta.db_table for model in models]
    with transaction.atomic(target.alias), target.cursor() as cursor:
        target.ops.execute_sql_flush(target.ops.sql_flush(no_style(), tables))
        for model in models:
            rows = model._base_manager.using(source.alias).order_by().iterator(BATCH)
            while batch := list(islice(rows, BATCH)):
                model._base_manager.using(target.alias).bulk_create(batch)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


@contextmanager
def _scratch_file() -> Iterator[Path]:
    with TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        yield Path(folder, MEMBER)


@contextmanager
def _opened(copy: Path) -> Iterator[BaseDatabaseWrapper]:
    options = connection.settings_dict | {"NAME": copy, "OPTIONS": {}}
    connections["backup"] = backup = SQLite(options, "backup")
    try:
        yield backup
    finally:
        backup.close()
        del connections["backup"]
