"""The exact search: split a heap into melds, leaving over as few of the rack's tiles as can be.

Take one tile and try each meld through it, or leave it on the rack. Working up from the lowest
number makes different choices meet in the same remaining heap, which is solved once.
"""

from typing import TypeAlias

from games.solver.bits import REACH, STEP, Heap, Shape, shapes_through

# How many tiles stay on the rack, and the melds. Without melds, the count is only a lower bound.
Split: TypeAlias = tuple[int, tuple[Shape, ...] | None]

_IMPOSSIBLE: Split = (1000, None)


class Search:
    """Splits heaps for one rack, and remembers what it learns from one heap to the next."""

    def __init__(self, rack: Heap) -> None:
        self._rack = rack
        self._known: dict[Heap, Split] = {}

    def split(self, heap: Heap, limit: int, enough: int = 0) -> Split:
        """The best split of `heap`, if that leaves at most `limit` tiles.

        A caller who knows that none can leave fewer than `enough` saves the proof by saying so.
        """
        known = self._known.get(heap)
        if known:
            if known[0] > limit:
                return known[0], None
            if known[1] is not None:
                return known
            enough = max(enough, known[0])
        self._known[heap] = found = self._explore(heap, limit, enough)
        return found

    def _explore(self, heap: Heap, limit: int, enough: int) -> Split:
        once, twice, jokers = heap
        rack_once, rack_twice, rack_jokers = self._rack
        if not once:
            if jokers > rack_jokers:
                return _IMPOSSIBLE
            return jokers, () if jokers <= limit else None

        # Each tile's neighbours: one and two numbers away, and in the three other colours.
        down, up = once << STEP, once >> STEP
        down2, up2 = down << STEP, up >> STEP
        colours = once | once << 4
        a, b, c = colours >> 1, colours >> 2, colours >> 3
        in_sequence = down & (down2 | up) | up & up2
        in_group = a & (b | c) | b & c
        lonely = once & ~(in_sequence | in_group)
        owed = once & ~rack_once | twice & ~rack_twice  # the table's, so they must be placed

        if not jokers:
            hopeless = lonely
        elif jokers == 1:
            hopeless = lonely & ~(down | down2 | up | up2 | a | b | c)
        else:
            hopeless = 0
        if hopeless:
            return _IMPOSSIBLE if hopeless & owed else self._leave(hopeless, heap, limit, enough)

        # Tiles with few choices go first, so that a dead end shows early.
        urgent = lonely & owed or lonely or once
        tile = urgent & -urgent
        best = None
        for shape in shapes_through(tile, once & REACH[tile], jokers):
            tiles, wild = shape
            rest = once & ~tiles | twice, twice & ~tiles, jokers - wild
            left, shapes = self.split(rest, limit, enough)
            if shapes is not None:
                best = left, (shape, *shapes)
                if left <= enough:
                    return best
                limit = left - 1
        if not tile & owed:
            found = self._leave(tile, heap, limit, enough)
            if found[1] is not None:
                return found
        return best or (limit + 1, None)

    def _leave(self, tiles: int, heap: Heap, limit: int, enough: int) -> Split:
        """The best split in which every remaining copy of `tiles` stays on the rack."""
        once, twice, jokers = heap
        cost = tiles.bit_count() + (tiles & twice).bit_count()
        if cost > limit:
            return cost, None
        rest = once & ~tiles, twice & ~tiles, jokers
        left, shapes = self.split(rest, limit - cost, max(0, enough - cost))
        return left + cost, shapes
