"""A turn retold as small steps that a child can watch, one meld at a time."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.melds import Meld, Table, read_meld
from games.engine.tiles import Tiles
from games.solver.journeys import Journey, trace
from games.solver.tactics import Tactic, hardest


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
    journeys, heir = trace(before, after)
    scene = _Scene(before, after, journeys, heir)
    arrivals: dict[int, list[Journey]] = {}
    for journey in journeys:
        if not scene.has_arrived(journey):
            arrivals.setdefault(journey.target, []).append(journey)

    steps = []
    for target in sorted(arrivals, key=lambda target: _effort(arrivals[target])):
        if going := scene.build(target, arrivals[target]):
            steps.append(
                Step(
                    hardest(*(journey.tactic for journey in going + arrivals[target])),
                    played=tuple(journey.tile for journey in going if journey.source is None),
                    moved=tuple(journey.tile for journey in going if journey.source is not None),
                    table=scene.table(),
                )
            )
    return tuple(steps)


def headline(steps: Iterable[Step]) -> Tactic:
    """The hardest tactic of a turn, which gives the turn its name."""
    return hardest(*(step.tactic for step in steps))


def _effort(arriving: list[Journey]) -> tuple[int, int]:
    # Among equals the larger move goes first: a sequence is parted before its middle is taken.
    from_table = sum(journey.source is not None for journey in arriving)
    return hardest(*(journey.tactic for journey in arriving)).difficulty, -from_table


class _Scene:
    """The table part way through a turn, as the tiles that lie at each place.

    Places are numbered as in `after`. A meld that is used up lies between two of those until then.
    """

    def __init__(
        self, before: Table, after: Table, journeys: list[Journey], heir: dict[int, int]
    ) -> None:
        self._finished: dict[float, Meld] = dict(enumerate(after))
        self._home: dict[int | None, float] = {
            at: heir.get(at, at - 0.5) for at in range(len(before))
        }
        places = sorted({*self._finished, *self._home.values()})
        self._lying: dict[float, list[Journey]] = {place: [] for place in places}
        for journey in journeys:
            if journey.source is not None:
                self._lying[self._home[journey.source]].append(journey)
        for at, meld in enumerate(before):
            self._lying[self._home[at]].sort(key=lambda journey: meld.index(journey.tile))

    def has_arrived(self, journey: Journey) -> bool:
        return journey in self._lying[journey.target]

    def build(self, target: int, arriving: list[Journey]) -> list[Journey]:
        """Brings a meld its tiles and sends on those in their way. Returns all that moved."""
        going = [journey for journey in arriving if not self.has_arrived(journey)]
        self._move(going)
        here = self._lying[target]
        if read_meld(tuple(journey.tile for journey in here)):
            return going
        displaced = [journey for journey in here if journey.target != target]
        self._move(displaced)
        return going + displaced

    def table(self) -> Table:
        return tuple(self._meld(place) for place, lying in self._lying.items() if lying)

    def _move(self, journeys: list[Journey]) -> None:
        for journey in journeys:
            if journey.source is not None:
                self._lying[self._home[journey.source]].remove(journey)
            self._lying[journey.target].append(journey)

    def _meld(self, place: float) -> Meld:
        tiles = tuple(journey.tile for journey in self._lying[place])
        finished = self._finished.get(place, ())
        if sorted(tiles) == sorted(finished):
            return finished
        reading = read_meld(tiles)
        return reading.tiles if reading else tiles
