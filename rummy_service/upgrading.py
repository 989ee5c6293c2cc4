"""Bringing the database up to this release, safely when several processes start at once."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from filelock import FileLock

ADVISORY_LOCK = int.from_bytes(b"rummy")


def migrate() -> Path | None:
    """Returns the copy that was made of an SQLite database before it was changed, if any."""
    copy = None
    with _one_at_a_time():
        executor = MigrationExecutor(connection)
        loader = executor.loader
        applied = loader.applied_migrations
        if any(app in loader.migrated_apps for app, _ in applied.keys() - loader.disk_migrations):
            raise CommandError("This database was written by a later release. Install that one.")
        if executor.migration_plan(loader.graph.leaf_nodes()):
            if applied and connection.vendor == "sqlite":
                copy = _copy_database()
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    return copy


def _copy_database() -> Path:
    copy = settings.DATA_DIR / f"before-migration-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
    with closing(sqlite3.connect(copy)) as target:
        connection.connection.backup(target)
    return copy


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])
