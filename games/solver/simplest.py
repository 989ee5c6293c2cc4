"""The play that is easiest to see, which is the one that a hint leads to."""

from collections.abc import Iterable
from dataclasses import replace
from heapq import nsmallest

from games.engine import Position
from games.engine.melds import Table, tiles_on
from games.engine.tiles import JOKER, without
from games.solver.largest import solve
from games.solver.plays import plays_in
from games.solver.steps import explain, headline
from games.solver.tactics import Tactic

# A large rack has hundreds of plays, and explaining each would make a hint slow.
_SHORTLIST = 12


def simplest_play(position: Position) -> Table | None:
    """The table after the simplest play, or None if there is no play at all.

    Simplest is the easiest headline, then the fewest melds changed, then the fewest tiles moved.
    That is exact among plays of one step, and approximate where only longer ones exist.
    `position.take_for` says which face-up tile it needs, if any.
    """
    table = position.table
    # Whatever else the rules allow in an opening, it holds a meld from the rack.
    for tactic in Tactic if position.opened else [Tactic.LAY]:
        if found := list(plays_in(position, tactic)):
            return _simplest(table, found)
    if position.opened and (largest := solve(position)).tiles:
        return _simplest(table, _small_plays(position.taking(largest.take), largest.after))
    return None


def _small_plays(position: Position, largest: Table) -> list[Table]:
    """Each play of a single tile, or failing that one from which no tile can be left out."""
    singles = (solve(replace(position, rack=(tile,))) for tile in sorted(set(position.rack)))
    if found := [single.after for single in singles if single.tiles]:
        return found
    rack = without(tiles_on(largest), tiles_on(position.table))
    for tile in sorted(rack):
        if (smaller := solve(replace(position, rack=without(rack, [tile])))).tiles:
            rack, largest = without(rack, [tile]), smaller.after
    return [largest]


def _simplest(table: Table, candidates: Iterable[Table]) -> Table:
    def rough_effort(after: Table) -> tuple[int, ...]:
        tiles = tiles_on(after)
        return sum(meld not in after for meld in table), len(tiles), tiles.count(JOKER)

    def effort(after: Table) -> tuple[int, ...]:
        steps = explain(table, after)
        tiles = [tile for step in steps for tile in step.played + step.moved]
        return headline(steps).difficulty, rough_effort(after)[0], len(tiles), tiles.count(JOKER)

    return min(nsmallest(_SHORTLIST, candidates, key=rough_effort), key=effort)
