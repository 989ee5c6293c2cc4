"""Games as the API and the socket show them. Tiles reach here only through the engine's `view`."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import get_args

import msgspec
from django.utils import timezone
from msgspec.structs import asdict

from accounts.models import Player
from games.bots import Level
from games.engine import view
from games.engine.events import MeldsCommitted
from games.engine.views import view_event
from games.log.store import Match, Moment
from games.models import Seat
from games.play import answers
from games.solver import Step, Tactic, explain

_EVENT_ANSWERS = {kind.__struct_config__.tag: kind for kind in get_args(answers.GameEvent)}
# A play is explained once, and not again for each seat that is told of it.
_explain = lru_cache(maxsize=128)(explain)


def game_for(match: Match, player: Player | None) -> answers.View:
    seat = match.seat_of(player)
    shown = view(match.state, seat.index if seat else None)
    now = timezone.now()
    return answers.View(
        **msgspec.to_builtins(shown.rules),
        id=match.game.pk,
        version=shown.version,
        status=shown.status,
        turn=shown.turn,
        you=shown.you,
        rack=shown.rack,
        table=shown.table,
        pile=shown.pile,
        face_up_tiles=shown.face_up_tiles,
        ending=shown.ending,
        winners=shown.winners,
        seats=[
            answers.Seat(
                **asdict(occupant(place)),
                tiles=hand.tiles,
                opened=hand.opened,
                laid=hand.laid,
                asleep=bool(place.person and place.person.wakes_at(now)),
            )
            for place, hand in zip(match.seats, shown.seats, strict=True)
        ],
        seen=match.seen_by(seat) if seat else None,
        created_at=match.game.created_at.isoformat(),
        updated_at=match.game.updated_at.isoformat(),
    )


def occupant(seat: Seat) -> answers.Occupant:
    former = None
    if left_at := seat.left_at_version:
        former = answers.FormerPlayer(**asdict(_person(seat.player)), until_version=left_at)
    now = _bot(level) if (level := seat.level) else _person(seat.player)
    return answers.Occupant(now.name, now.avatar, now.player, now.bot, former)


def author(seat: Seat, version: int) -> answers.Author:
    """Who played the seat at that version."""
    if seat.level and version > (seat.left_at_version or 0):
        return _bot(seat.level)
    return _person(seat.player)


def _bot(level: Level) -> answers.Author:
    return answers.Author(level.value.title(), level.value, player=None, bot=level)


def _person(player: Player | None) -> answers.Author:
    if player is None:
        return answers.Author("Someone", "nobody", player=None, bot=None)
    return answers.Author(player.name, player.avatar, player.pk, bot=None)


def events_for(
    match: Match, player: Player | None, moments: Iterable[Moment]
) -> list[answers.GameEvent]:
    seat = match.seat_of(player)
    return [event_for(moment, seat.index if seat else None) for moment in moments]


def event_for(moment: Moment, seat: int | None) -> answers.GameEvent:
    before, after = view(moment.before, seat), view(moment.after, seat)
    shown = view_event(moment.event, before, after) | {"at": moment.at.isoformat()}
    if isinstance(moment.event, MeldsCommitted):
        steps = _explain(before.table, after.table)
        shown |= {"tactics": tactics_in(steps), "steps": steps}
    # The engine cannot import msgspec, so its plain fields are checked against their type here.
    event: answers.GameEvent = msgspec.convert(shown, _EVENT_ANSWERS[shown["type"]])
    return event


def tactics_in(steps: Sequence[Step]) -> list[Tactic]:
    return list(dict.fromkeys(step.tactic for step in steps))
