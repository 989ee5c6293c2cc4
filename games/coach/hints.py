"""Three depths of help: whether there is a play, which tile to look at, and the move itself."""

from dataclasses import dataclass

from games.engine import Position, View
from games.engine.melds import Table
from games.engine.tiles import JOKER, Tile
from games.solver import Step, Tactic, explain, headline, simplest_play, useful_take


@dataclass(frozen=True, slots=True)
class Hint:
    """Depth 1 says only whether there is a play, 2 adds a `tile` to lay, and 3 all the rest.

    From depth 2, `take` is the face-up tile that the play needs or, with no play, a useful one.
    """

    depth: int
    playable: bool
    tile: Tile | None = None
    tactic: Tactic | None = None
    steps: tuple[Step, ...] = ()
    table: Table | None = None
    take: Tile | None = None


def hint(view: View, depth: int) -> Hint:
    """Help for the seat whose view this is."""
    return hint_for(view.position, depth)


def hint_for(position: Position, depth: int) -> Hint:
    """Help in any position, such as a puzzle's. Every depth leads to the same play."""
    if depth not in (1, 2, 3):
        raise ValueError(f"A hint's depth is 1, 2 or 3, not {depth!r}.")
    after = simplest_play(position)
    if depth == 1:
        return Hint(depth, playable=after is not None)
    if after is None:
        return Hint(depth, playable=False, take=useful_take(position))
    take = position.take_for(after)
    steps = explain(position.table, after)
    played = (tile for step in steps for tile in step.played)
    tile = take or next((tile for tile in played if tile != JOKER), JOKER)  # a joker says least
    if depth == 2:
        return Hint(depth, playable=True, tile=tile, take=take)
    return Hint(depth, True, tile, headline(steps), steps, after, take)
