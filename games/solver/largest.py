"""The play that puts down the most tiles, arranged to disturb the table little."""

from dataclasses import dataclass

from games.engine import Position
from games.engine.melds import Meld, Table, tiles_on
from games.engine.tiles import Tiles, without
from games.solver.bits import Shape, heap_of, meld_of, melds_of, shape_of, shapes_in, take
from games.solver.places import put_in_place
from games.solver.search import Search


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
    left, found = search.split(heap, len(rack) - 1)
    if found is None:
        return Solution(0, table)

    # Set the table's melds aside one by one, wherever the rest still splits as well.
    shapes = list(found)
    kept: dict[int, Meld] = {}
    for at, meld in enumerate(table):
        shape = shape_of(meld)
        rest = take(heap, shape)
        if shape in shapes:
            shapes.remove(shape)
        elif (found := search.split(rest, left, enough=left)[1]) is not None:
            shapes = list(found)
        else:
            continue
        heap, kept[at] = rest, meld
    return Solution(len(rack) - left, put_in_place(table, kept, melds_of(_joined(shapes))))


def _largest_with_own_meld(table: Table, rack: Tiles) -> Solution:
    """An opening under the house rule: the table may be used, beside one meld from the rack."""
    best = Solution(0, table)
    most = _largest(table, rack).tiles
    for own in melds_of(shapes_in(heap_of(rack))):
        rest = _largest(table, without(rack, own))
        if len(own) + rest.tiles > best.tiles:
            best = Solution(len(own) + rest.tiles, (*rest.after, own))
        if best.tiles == most:
            break
    return best


def _joined(shapes: list[Shape]) -> list[Shape]:
    """The search knows only short sequences: put those that follow on together again."""
    joined: list[Shape] = []
    for tiles, jokers in sorted(shapes):
        for at, (others, more) in enumerate(joined):
            if not tiles & others and meld_of(whole := (tiles | others, jokers + more)):
                joined[at] = whole
                break
        else:
            joined.append((tiles, jokers))
    return joined
