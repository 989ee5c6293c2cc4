"""The play that puts down the most tiles, arranged to disturb the table little."""

from dataclasses import dataclass

from games.engine import Position
from games.engine.melds import Meld, Table, tiles_on
from games.engine.tiles import Tiles, without
from games.solver.bits import Heap, Shape, heap_of, melds_of, shape_of, shapes_in, take
from games.solver.jokers import seat_jokers
from games.solver.places import put_in_place
from games.solver.placings import assemble
from games.solver.plays import plays
from games.solver.search import Search
from games.solver.tactics import Tactic


@dataclass(frozen=True, slots=True)
class Solution:
    """How many rack tiles can be played at most, and the table after playing them."""

    tiles: int
    after: Table


def solve(position: Position) -> Solution:
    """The largest play. With no play, 0 tiles and the table as it was."""
    table, rack = position.table, position.rack
    if position.opened:
        return _largest(table, rack)
    if position.rules.table_on_opening:
        return _largest_with_own_meld(table, rack)
    opening = _largest((), rack)
    return Solution(opening.tiles, table + opening.after)


def _largest(table: Table, rack: Tiles) -> Solution:
    search = Search(heap_of(rack))
    heap = heap_of(tiles_on(table) + rack)
    left, placed = search.split(heap, len(rack) - 1)
    if placed is None:
        return Solution(0, table)
    tiles = len(rack) - left
    if tiles == 1 and (added := next(plays(table, rack, Tactic.ADD), None)):
        return Solution(1, added)
    shapes = seat_jokers(assemble(placed), heap, table)
    return Solution(tiles, _tidied(table, heap, shapes, search, left))


def _tidied(table: Table, heap: Heap, shapes: list[Shape], search: Search, left: int) -> Table:
    """Sets the table's melds aside one by one, wherever the rest still splits as well.

    Those that `shapes` has already cost nothing. Then go the ones that tie up least.
    """
    waiting = {at: shape_of(meld) for at, meld in enumerate(table)}
    order = sorted(waiting, key=lambda at: (waiting[at][1], len(table[at])))
    kept: dict[int, Meld] = {}
    while order:
        at = next((at for at in order if waiting[at] in shapes), order[0])
        order.remove(at)
        rest = take(heap, waiting[at])
        if waiting[at] in shapes:
            shapes.remove(waiting[at])
        elif (placed := search.split(rest, left, enough=left)[1]) is not None:
            shapes = seat_jokers(assemble(placed), rest, table)
        else:
            continue
        heap, kept[at] = rest, table[at]
    return put_in_place(table, kept, melds_of(shapes))


def _largest_with_own_meld(table: Table, rack: Tiles) -> Solution:
    """An opening under the house rule: the table may be used, beside one meld from the rack."""
    best, tiles = None, 0
    ceiling = _most_tiles(table, rack)
    for own in melds_of(shapes_in(heap_of(rack))):
        beside = _most_tiles(table, without(rack, own), more_than=max(0, tiles - len(own)))
        if len(own) + beside > tiles:
            best, tiles = own, len(own) + beside
        if tiles == ceiling:
            break
    if best is None:
        return Solution(0, table)
    return Solution(tiles, (*_largest(table, without(rack, best)).after, best))


def _most_tiles(table: Table, rack: Tiles, more_than: int = 0) -> int:
    """The size of an opened player's largest play, or 0 if it is not `more_than` that."""
    heap = heap_of(tiles_on(table) + rack)
    left, placed = Search(heap_of(rack)).split(heap, len(rack) - more_than - 1)
    return 0 if placed is None else len(rack) - left
