"""Finding work that is due. This is what makes a lost task harmless."""

from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from games.models import Game, Notice
from games.play.queue import enqueue

BATCH = 500
REVIEW_BATCH = 20  # about as many as one thread finishes between two sweeps
CLOCKS_DIFFER_BY = timedelta(seconds=5)  # at most, between two servers
SET_ASIDE_FOR = timedelta(minutes=10)


def sweep() -> None:
    now = timezone.now()
    _bring_forward(now)
    games = Game.objects.filter(bot_due_at__lte=now).order_by("bot_due_at")
    for game_id, version in games.values_list("pk", "version")[:BATCH]:
        enqueue("play_bot", str(game_id), version)
    notices = Notice.objects.filter(due_at__lte=now).order_by("due_at")
    for notice_id in notices.values_list("pk", flat=True)[:BATCH]:
        enqueue("deliver_notice", notice_id)
    finished = Game.objects.filter(review_due_at__lte=now).order_by("review_due_at")
    for game_id in finished.values_list("pk", flat=True)[:REVIEW_BATCH]:
        enqueue("review_game", str(game_id))


def _bring_forward(now: datetime) -> None:
    """Work for a move that seems to lie in the future is due: the clock has been set back."""
    future = now + CLOCKS_DIFFER_BY
    notices = Notice.objects.exclude(kind=Notice.Kind.REMINDER).filter(
        seat__game__updated_at__gt=future, attempts=0
    )
    for rows, column in [
        (Game.objects.filter(updated_at__gt=future), "bot_due_at"),
        (Game.objects.filter(updated_at__gt=future), "review_due_at"),
        (notices, "due_at"),
    ]:
        # Looked for first, since even an update of nothing takes SQLite's write lock.
        if (waiting := rows.filter(**{f"{column}__gt": future})).exists():
            waiting.update(**{column: now})


def set_aside(game_id: UUID) -> None:
    """Leave a damaged game alone for a while, so that it does not crowd out the others."""
    due = Game.objects.filter(pk=game_id, bot_due_at__isnull=False)
    due.update(bot_due_at=timezone.now() + SET_ASIDE_FOR)
