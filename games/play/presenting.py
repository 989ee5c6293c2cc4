"""Games as the API and the socket show them. Tiles reach here only through the engine's `view`."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any

from django.utils import timezone

from accounts.models import Player
from games.engine import view
from games.engine.events import MeldsCommitted
from games.engine.views import view_event
from games.log.store import Match, Moment
from games.models import Seat
from games.solver import Step, explain

ERASED = {"name": "Someone", "avatar": "nobody"}


def game_for(match: Match, player: Player | None) -> dict[str, Any]:
    seat = match.seat_of(player)
    shown = view(match.state, seat.index if seat else None)
    now = timezone.now()
    return {
        "id": str(match.game.pk),
        "version": shown.version,
        "edition": shown.rules.edition.value,
        "table_on_opening": shown.rules.table_on_opening,
        "status": shown.status.value,
        "turn": shown.turn,
        "you": shown.you,
        "rack": shown.rack,
        "table": shown.table,
        "pile": shown.pile,
        "ending": shown.ending.value if shown.ending else None,
        "winners": shown.winners,
        "seats": [
            occupant(place) | _presence(place, now) | {"tiles": hand.tiles, "opened": hand.opened}
            for place, hand in zip(match.seats, shown.seats, strict=True)
        ],
        "seen": match.seen_by(seat) if seat else None,
        "created_at": match.game.created_at.isoformat(),
        "updated_at": match.game.updated_at.isoformat(),
    }


def occupant(seat: Seat) -> dict[str, Any]:
    if person := seat.person:
        return {"name": person.name, "avatar": person.avatar, "player": str(person.pk), "bot": None}
    if level := str(seat.bot):
        return {"name": level.title(), "avatar": level, "player": None, "bot": level}
    return ERASED | {"player": None, "bot": None}


def event_for(moment: Moment, seat: int | None) -> dict[str, Any]:
    before, after = view(moment.before, seat), view(moment.after, seat)
    shown = view_event(moment.event, before, after) | {"at": moment.at.isoformat()}
    if isinstance(moment.event, MeldsCommitted):
        shown |= story(explain(before.table, after.table))
    return shown


def story(steps: Sequence[Step]) -> dict[str, Any]:
    tactics = list(dict.fromkeys(step.tactic for step in steps))
    return {"tactics": tactics, "steps": [asdict(step) for step in steps]}


def _presence(seat: Seat, now: datetime) -> dict[str, Any]:
    return {"asleep": bool(seat.person and seat.person.wakes_at(now))}
