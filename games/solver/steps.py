"""A turn retold as small steps that a child can watch, one meld at a time."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.melds import Meld, Table, read_meld
from games.engine.tiles import Tiles
from games.solver.tactics import Tactic, hardest
from games.solver.tile_moves import TileMove, trace_moves


@dataclass(frozen=True, slots=True)
class Step:
    """Rack tiles `played` and table tiles `moved` by one tactic, and the `table` afterwards.

    As in a real turn, a meld may be unfinished until the last step.
    """

    tactic: Tactic
    played: Tiles
    moved: Tiles
    table: Table


def explain(before: Table, after: Table) -> tuple[Step, ...]:
    """The steps of a legal turn, easiest first. The last one's table is `after`."""
    moves, successor = trace_moves(before, after)
    partial = _PartialTable(before, after, moves, successor)
    arrivals: dict[int, list[TileMove]] = {}
    for move in moves:
        if not partial.has_arrived(move):
            arrivals.setdefault(move.target, []).append(move)

    steps = []
    for target in sorted(arrivals, key=lambda target: _effort(arrivals[target])):
        if going := partial.build(target, arrivals[target]):
            steps.append(
                Step(
                    hardest(*(move.tactic for move in going + arrivals[target])),
                    played=tuple(move.tile for move in going if move.source is None),
                    moved=tuple(move.tile for move in going if move.source is not None),
                    table=partial.table(),
                )
            )
    return tuple(steps)


def headline(steps: Iterable[Step]) -> Tactic:
    """The hardest tactic of a turn, which gives the turn its name."""
    return hardest(*(step.tactic for step in steps))


def _effort(arriving: list[TileMove]) -> tuple[int, int]:
    # Among equals the larger move goes first: a sequence is parted before its middle is taken.
    from_table = sum(move.source is not None for move in arriving)
    return hardest(*(move.tactic for move in arriving)).difficulty, -from_table


class _PartialTable:
    """The table part way through a turn, as the tiles that lie at each place.

    Places are numbered as in `after`. A meld that is used up lies between two of those until then.
    """

    def __init__(
        self, before: Table, after: Table, moves: list[TileMove], successor: dict[int, int]
    ) -> None:
        self._finished: dict[float, Meld] = dict(enumerate(after))
        self._home: dict[int | None, float] = {
            at: successor.get(at, at - 0.5) for at in range(len(before))
        }
        places = sorted({*self._finished, *self._home.values()})
        self._tiles_at: dict[float, list[TileMove]] = {place: [] for place in places}
        for move in moves:
            if move.source is not None:
                self._tiles_at[self._home[move.source]].append(move)
        for at, meld in enumerate(before):
            self._tiles_at[self._home[at]].sort(key=lambda move: meld.index(move.tile))

    def has_arrived(self, move: TileMove) -> bool:
        return move in self._tiles_at[move.target]

    def build(self, target: int, arriving: list[TileMove]) -> list[TileMove]:
        """Moves tiles into one meld, and out of it any that then do not fit. Returns the moves."""
        going = [move for move in arriving if not self.has_arrived(move)]
        self._move(going)
        here = self._tiles_at[target]
        if read_meld(tuple(move.tile for move in here)):
            return going
        displaced = [move for move in here if move.target != target]
        self._move(displaced)
        return going + displaced

    def table(self) -> Table:
        return tuple(self._meld(place) for place, tiles in self._tiles_at.items() if tiles)

    def _move(self, moves: list[TileMove]) -> None:
        for move in moves:
            if move.source is not None:
                self._tiles_at[self._home[move.source]].remove(move)
            self._tiles_at[move.target].append(move)

    def _meld(self, place: float) -> Meld:
        tiles = tuple(move.tile for move in self._tiles_at[place])
        finished = self._finished.get(place, ())
        if sorted(tiles) == sorted(finished):
            return finished
        reading = read_meld(tiles)
        return reading.tiles if reading else tiles
