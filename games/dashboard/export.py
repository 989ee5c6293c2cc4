"""All of a family's data as one JSON document. Every field is listed, so that no secret is."""

import logging
from collections.abc import Iterator
from typing import Any

import msgspec
from django.db.models import Prefetch
from django.utils import timezone

from accounts.models import Device, Family, Player
from games.dashboard import history
from games.dashboard.replays import looking_seat
from games.engine import view
from games.engine.events import StarterDrawn
from games.engine.state import Status
from games.engine.views import view_event
from games.log import store
from games.log.store import DamagedGame, Moment
from games.models import Game, Seat

logger = logging.getLogger(__name__)

FORMAT = 1
GAMES_AT_ONCE = 200
PLAYER_FIELDS = [
    *("id", "name", "role", "avatar", "username", "email", "created_at", "time_zone"),
    *("quiet_from", "quiet_until", "notifications", "email_notices", "reminder_days"),
    *("hint_depth", "nudge_percent", "read_aloud", "stickers", "bedtime_from", "bedtime_until"),
    *("lessons_offered", "lessons_done"),
]


def export(family: Family) -> bytes:
    devices = Device.objects.filter(holder__family=family).prefetch_related("players")
    document = {
        "format": FORMAT,
        "exported_at": timezone.now(),
        "family": _fields(family, "id", "name", "time_zone", "created_at"),
        "players": [_player(player) for player in family.players.all()],
        "devices": [
            _fields(device, "label", "shared", "created_at", "last_seen_at")
            | {"players": [player.pk for player in device.players.all()]}
            for device in devices.order_by("created_at")
        ],
        # Encoded one by one: as Python objects, years of games would take ten times the memory.
        "games": [msgspec.Raw(msgspec.json.encode(_game(game))) for game in _games(family)],
    }
    return msgspec.json.encode(document)


def _fields(row: object, *names: str) -> dict[str, Any]:
    return {name: getattr(row, name) for name in names}


def _player(player: Player) -> dict[str, Any]:
    puzzles = player.puzzles.order_by("missed_at", "version")
    attempts = player.attempts.order_by("at")
    results = player.results.order_by("ended_at")
    return _fields(player, *PLAYER_FIELDS) | {
        "results": list(results.values("game_id", "won", "shared", "ended_at")),
        "puzzles": list(puzzles.values("id", "game_id", "version", "tactic", "position", "due_at")),
        "attempts": list(attempts.values("puzzle_id", "at", "outcome", "hint_depth")),
    }


def _games(family: Family) -> Iterator[Game]:
    seats = Seat.objects.select_related("player", "sticker", "review").prefetch_related("hints")
    games = family.games.prefetch_related(Prefetch("seats", seats))
    return games.order_by("created_at", "pk").iterator(GAMES_AT_ONCE)


def _game(game: Game) -> dict[str, Any]:
    told = history.summary(game)
    for shown, seat in zip(told["seats"], game.seats.all(), strict=True):
        shown |= _records(seat, running=game.status == Status.PLAYING)
    try:
        moments = store.history(game)
    except DamagedGame as damage:
        logger.error("%s", damage)
        return told | {"damaged": True, "deal": None, "events": []}
    final = moments[-1].after
    dealt = (moment.after for moment in moments if isinstance(moment.event, StarterDrawn))
    return told | {
        "deal": view(next(dealt, final), None, final=final).revealed,
        "events": [_event(moment, looking_seat(moment, final)) for moment in moments],
    }


def _records(seat: Seat, *, running: bool) -> dict[str, Any]:
    # A nudge is given only to a rack that has a play, so hints wait for the end as racks do.
    hints = [] if running else sorted(seat.hints.all(), key=lambda hint: hint.at)
    return {
        "hints": [_fields(hint, "version", "depth", "at") for hint in hints],
        "sticker": _fields(seat.sticker, "picture", "at") if hasattr(seat, "sticker") else None,
        "review": seat.review.turns if hasattr(seat, "review") else None,
    }


def _event(moment: Moment, seat: int | None) -> dict[str, Any]:
    shown = view_event(moment.event, view(moment.before, seat), view(moment.after, seat))
    return shown | {"at": moment.at}
