"""The exact search: split a pool into melds, leaving over as few of the rack's tiles as can be.

Take the lowest tile and try each of its choices, or leave it on the rack. Working up number by
number makes different choices meet in the same remainder, which is solved once. The idea is from
van Rijn, Takes and Vis, "The Complexity of Rummikub Problems".
"""

from typing import TypeAlias

from games.solver.bits import STEP, TileBits, column_of
from games.solver.meld_choices import AHEAD, BEHIND, MeldChoice, choices

# A pool; its jokers that no meld has room for yet; the tiles that one sequence, and that two
# sequences, could take next.
_Remainder: TypeAlias = tuple[int, int, int, int, int, int]
# How many tiles stay on the rack, and the choices. Without those, the count is a lower bound.
Split: TypeAlias = tuple[int, tuple[MeldChoice, ...] | None]

_IMPOSSIBLE: Split = (1000, None)
# Looking ahead costs more than it saves until a search has met this many remainders.
_LONG_SEARCH = 2000


class Search:
    """Splits pools for one rack, and remembers what it learns from one pool to the next."""

    def __init__(self, rack: TileBits) -> None:
        once, twice, self._rack_jokers = rack
        self._not_once, self._not_twice = ~once, ~twice
        self._known: dict[_Remainder, Split] = {}

    def split(self, pool: TileBits, limit: int, enough: int = 0) -> Split:
        """The best split of `pool`, if that leaves at most `limit` tiles.

        A caller who knows that none can leave fewer than `enough` saves the proof by saying so.
        """
        if limit < 0:
            return 0, None
        once, twice, jokers = pool
        return self._memoised((once, twice, jokers, jokers, 0, 0), limit, enough)

    def _memoised(self, remainder: _Remainder, limit: int, enough: int) -> Split:
        if known := self._known.get(remainder):
            if known[0] > limit:
                return known[0], None
            if known[1] is not None:
                return known
            enough = max(enough, known[0])
        self._known[remainder] = found = self._explore(remainder, limit, enough)
        return found

    def _explore(self, remainder: _Remainder, limit: int, enough: int) -> Split:
        once, twice, jokers, spare_jokers, ends, ends_twice = remainder
        if not once:
            if spare_jokers > self._rack_jokers:
                return _IMPOSSIBLE
            return spare_jokers, () if spare_jokers <= limit else None

        required = once & self._not_once | twice & self._not_twice  # the table's tiles
        if jokers < 2 and (unplayable := _unplayable(once, ends, jokers)):
            if unplayable & required:
                return _IMPOSSIBLE
            return self._leave(unplayable, remainder, limit, enough)

        tile = once & -once
        if len(self._known) > _LONG_SEARCH and self._least(tile, remainder, limit) > limit:
            return limit + 1, None

        best = None
        for choice in choices(tile, once & AHEAD[tile], ends & BEHIND[tile], jokers, spare_jokers):
            tiles, spent, joker_room, joins, opens = choice
            rest = once & ~tiles | twice
            still_open = ends ^ joins | ends_twice
            # Forgetting the ends that nothing can reach lets more remainders meet.
            reachable = rest if spent == jokers else rest | rest >> STEP | rest >> 2 * STEP
            after = (
                rest,
                twice & ~tiles,
                jokers - spent,
                spare_jokers - joker_room if spare_jokers > joker_room else 0,
                (still_open | opens) & reachable,
                (ends_twice & ~joins | still_open & opens) & reachable,
            )
            left, chosen = self._memoised(after, limit, enough)
            if chosen is not None:
                best = left, (choice, *chosen)
                if left <= enough:
                    return best
                limit = left - 1
        if limit and not tile & (required | ends):
            found = self._leave(tile, remainder, limit, enough)
            if found[1] is not None:
                return found
        return best or (limit + 1, None)

    def _least(self, tile: int, remainder: _Remainder, limit: int) -> int:
        """What the numbers well above `tile` must leave, even with every sequence open to them.

        Without this, trouble among the high numbers is met anew after each of the thousands of
        ways to split plentiful low ones.
        """
        once, twice, jokers, *_ = remainder
        first = column_of(tile) << 4 * STEP  # beyond every open end
        high = -(first & -first)
        return self._memoised((once & high, twice & high, jokers, 0, first, first), limit, 0)[0]

    def _leave(self, tiles: int, remainder: _Remainder, limit: int, enough: int) -> Split:
        """The best split in which every remaining copy of `tiles` stays on the rack."""
        once, twice, jokers, spare_jokers, ends, ends_twice = remainder
        cost = tiles.bit_count() + (tiles & twice).bit_count()
        if cost > limit:
            return cost, None
        after = once & ~tiles, twice & ~tiles, jokers, spare_jokers, ends, ends_twice
        left, chosen = self._memoised(after, limit - cost, max(0, enough - cost))
        return left + cost, chosen


def _unplayable(tiles: int, ends: int, jokers: int) -> int:
    """The tiles that fit no meld, with one joker or none. Spotting them ends most dead ends."""
    below, above = tiles << STEP, tiles >> STEP
    colours = tiles | tiles << 4
    a, b, c = colours >> 1, colours >> 2, colours >> 3  # the same number in the other colours
    if jokers:
        return tiles & ~(ends | below | above | (below | ends) << STEP | above >> STEP | a | b | c)
    in_sequence = ends | below & ((below | ends) << STEP | above) | above & above >> STEP
    return tiles & ~(in_sequence | a & (b | c) | b & c)
