"""Booking the notices that a change to a game calls for. `jobs.notices` delivers them."""

from datetime import datetime, timedelta

from accounts.models import Player
from games.engine import State
from games.log.store import Match
from games.models import Notice, Seat

# Time for an open app to say that it has shown the move.
GRACE = timedelta(seconds=2)


def schedule_notices(before: State, match: Match, at: datetime, by: Player | None) -> None:
    due: list[tuple[Seat, Notice.Kind, timedelta]] = []
    if match.on_turn is None:
        due += [(seat, Notice.Kind.OVER, GRACE) for seat in match.seats if seat.person != by]
    elif match.state.turn != before.turn and (person := match.on_turn.person):
        if person != by:
            due.append((match.on_turn, Notice.Kind.TURN, GRACE))
        if person.reminder_days:
            due.append((match.on_turn, Notice.Kind.REMINDER, timedelta(days=person.reminder_days)))
    for seat, kind, wait in due:
        if seat.person and (seat.person.notifications or seat.person.email_notices):
            Notice.objects.create(
                seat=seat, kind=kind, version=match.state.version, due_at=at + wait
            )


def tell_replaced(match: Match, at: datetime, by: Player | None) -> None:
    """Whoever gave up their own seat knows it. Anybody else is to be told."""
    for seat in match.seats:
        if seat.player and seat.left_at_version == match.state.version:
            if seat.player == by:
                Seat.objects.filter(pk=seat.pk).update(seen_version=seat.left_at_version)
            elif seat.player.notifications or seat.player.email_notices:
                kind, version = Notice.Kind.REPLACED, seat.left_at_version
                Notice.objects.create(seat=seat, kind=kind, version=version, due_at=at + GRACE)
