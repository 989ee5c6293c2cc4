"""A game at each version of its log. Hidden tiles show only once the engine's `view` lets them."""

from typing import Any
from uuid import UUID

from accounts.models import Family
from accounts.problems import Missing
from games.dashboard.history import summary
from games.engine import State, view
from games.log import store
from games.log.store import Moment
from games.models import Review
from games.play import presenting, selectors


def replay(family: Family, game_id: UUID, version: int | None = None) -> dict[str, Any]:
    """Every frame, or only that of `version`."""
    game = selectors.with_seats(family.games.filter(pk=game_id)).first()
    if game is None:
        raise Missing("game")
    moments = store.history(game)
    wanted = [moment for moment in moments if version in (None, moment.after.version)]
    if not wanted:
        raise Missing("version")
    reviews = Review.objects.filter(seat__game=game).values_list("turns", flat=True)
    reviewed = {turn["version"]: turn for turns in reviews for turn in turns}
    frames = [
        _frame(moment, moments[-1].after) | {"review": reviewed.get(moment.after.version)}
        for moment in wanted
    ]
    return {"game": summary(game), "frames": frames}


def _frame(moment: Moment, final: State) -> dict[str, Any]:
    shown = view(moment.after, None, final=final)
    return {
        "version": shown.version,
        "event": presenting.event_for(moment, looking_seat(moment, final)),
        "turn": shown.turn,
        "table": shown.table,
        "tiles": [seat.tiles for seat in shown.seats],
        "pile": shown.pile,
        "revealed": shown.revealed and {"racks": shown.revealed.racks, "pile": shown.revealed.pile},
    }


def looking_seat(moment: Moment, final: State) -> int | None:
    """Once nothing is hidden, a move is shown as its maker saw it, and so a draw with its tile."""
    return moment.before.turn if view(final, None).revealed else None
