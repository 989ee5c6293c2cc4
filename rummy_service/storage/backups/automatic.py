"""The embedded server's own backups: one a day, checked, and thinned out as they age."""

import logging
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from uuid import UUID

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError
from django.utils import timezone

from accounts.infrastructure.digests import digest
from accounts.models import Family
from rummy_service.storage import data_folder
from rummy_service.storage.backups import alerts, saving

logger = logging.getLogger(__name__)

DAILY = 7
WEEKLY = 4
RETRY_AFTER = timedelta(hours=1)


@dataclass(frozen=True)
class Attempt:
    at: datetime
    failure: str | None = None
    damaged_games: frozenset[UUID] = frozenset()


# In memory, because a full or damaged database is a likely reason for a failure.
last_attempt: Attempt | None = None


def back_up_if_due() -> None:
    global last_attempt
    now, before = timezone.now(), last_attempt
    failed_at = before.at if before and before.failure else None
    if failed_at and abs(now - failed_at) < RETRY_AFTER:
        return
    try:
        kept = _kept()
        # With the last family erased they go on, so that its backups are thinned out too.
        if now.date() not in kept and (kept or Family.objects.exists()):
            last_attempt = Attempt(now, damaged_games=_back_up(now.date()).damaged_games)
        elif failed_at:  # the disk is back, with today's backup on it
            _thin_out(now.date())
            last_attempt = None
    except (CommandError, DatabaseError, OSError) as error:
        last_attempt = Attempt(now, failure=str(error))
        logger.error("The automatic backup failed. %s", error)
        if not failed_at:
            alerts.tell_hosts()


def last_success() -> datetime | None:
    try:
        times = [file.stat().st_mtime for file in _kept().values()]
    except OSError:
        return None
    return datetime.fromtimestamp(max(times), UTC) if times else None


def folders() -> set[Path]:
    """Everywhere that backups have gone, since RUMMY_BACKUP_DIR may have changed."""
    listed = _folder_list().read_text("utf-8").splitlines() if _folder_list().exists() else []
    return {Path(each).absolute() for each in [f"{settings.DATA_DIR}/backups", *listed]}


def files() -> list[Path]:
    """Newest first."""
    places = folders() | {settings.BACKUP_DIR.absolute()}
    found = (each for folder in places for each in _kept(folder).items())
    return [file for _, file in sorted(found, reverse=True)]


def expire_earlier_copies() -> None:
    """Those from before an upgrade or a restore. They wait while backups are failing."""
    if last_attempt and last_attempt.failure:
        return
    oldest = timezone.now() - timedelta(days=settings.BACKUP_DAYS)
    for copy in data_folder.earlier_copies():
        if copy.name.split("-")[2] <= f"{oldest:%Y%m%d}":
            data_folder.delete_logs_of(copy)
            copy.unlink()


def days_to_keep(days: set[date], today: date) -> set[date]:
    """The last few, and the first of each of the weeks before those."""
    oldest = today - timedelta(days=settings.BACKUP_DAYS)
    recent = sorted(day for day in days if oldest < day <= today)
    firsts = {day.isocalendar()[:2]: day for day in reversed(recent)}
    weekly = sorted(set(firsts.values()) - set(recent[-DAILY:]))
    # One from the future means that this clock is wrong, which must not cost a backup.
    return {*recent[-DAILY:], *weekly[-WEEKLY:], *(day for day in days if day > today)}


def _back_up(today: date) -> saving.Saved:
    folder = settings.BACKUP_DIR
    # Not its parents: they are missing when the disk is not plugged in.
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.absolute() not in folders():
        with _folder_list().open("a", encoding="utf-8") as listed:
            print(folder.absolute(), file=listed)
    saved = saving.back_up(_file(today.isoformat()), even_if_empty=True)
    _thin_out(today)
    return saved


def _thin_out(today: date) -> None:
    for folder in folders():
        kept = _kept(folder)
        for day in kept.keys() - days_to_keep(set(kept), today):
            kept[day].unlink()


def _folder_list() -> Path:
    return Path(settings.DATA_DIR, "backup-folders.txt")


def _file(day: str) -> Path:
    """Named for this installation, so that a fresh start never deletes a lost one's backups."""
    return Path(settings.BACKUP_DIR, f"rummy-{day}-{digest('backups')[:6]}.backup")


def _kept(folder: Path | None = None) -> dict[date, Path]:
    found = (folder or settings.BACKUP_DIR).glob(_file("dddd-dd-dd".replace("d", "[0-9]")).name)
    return {date.fromisoformat(file.name.removeprefix("rummy-")[:10]): file for file in found}
