"""Seats for the jokers that the search did not need."""

from games.engine.melds import Table
from games.engine.tiles import JOKER, NUMBERS
from games.solver.bits import Heap, Shape, heap_of, meld_of, shape_of


def seat_jokers(shapes: list[Shape], heap: Heap, table: Table) -> list[Shape]:
    """`shapes` with as many more of `heap`'s jokers as fit, each near its old neighbours."""
    for _ in range(heap[2] - sum(jokers for _, jokers in shapes)):
        shapes = _with_one_more(shapes, table)
    return shapes


def _with_one_more(shapes: list[Shape], table: Table) -> list[Shape]:
    neighbours = heap_of(tile for meld in table if JOKER in meld for tile in meld)[0]
    unchanged = set(map(shape_of, table))

    def reluctance(at: int) -> tuple[int, ...]:
        tiles, jokers = shapes[at]
        return shapes[at] in unchanged, jokers, -(tiles & neighbours).bit_count()

    for at in sorted(range(len(shapes)), key=reluctance):
        tiles, jokers = shapes[at]
        if meld_of((tiles, jokers + 1)):
            return [*shapes[:at], (tiles, jokers + 1), *shapes[at + 1 :]]
    for at, shape in enumerate(shapes):
        if len(meld := meld_of(shape) or ()) == len(NUMBERS):  # a full sequence has room once cut
            halves = shape_of((*meld[:5], JOKER)), shape_of(meld[5:])
            return [*shapes[:at], *halves, *shapes[at + 1 :]]
    return shapes
