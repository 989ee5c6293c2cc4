"""The few ways worth trying to put down a heap's lowest tile, and the melds that they add up to.

A sequence is begun with three tiles and grows by one at a time, so its length is never guessed.
A joker is spent only on a tile that is missing: were that tile used elsewhere, the two could swap.
Jokers that nothing needs are seated last, in melds that have room.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from games.engine.tiles import JOKERS
from games.solver.bits import BIT, STEP, Shape, column_of, each_bit


class Placing(NamedTuple):
    """Tiles and jokers put down together: a group, or the start or next tile of a sequence."""

    tiles: int
    jokers: int
    seats: int  # the jokers that it uses or has room for
    joins: int = 0  # the open end that it carries on from
    opens: int = 0  # the tile that could follow it


# What decides a tile's placings: the tiles ahead of it, and the open ends at or just behind it.
AHEAD = {tile: column_of(tile) | tile << STEP | tile << 2 * STEP for tile in BIT.values()}
BEHIND = {tile: tile | tile >> STEP | tile >> 2 * STEP for tile in BIT.values()}


@cache
def placings(tile: int, ahead: int, ends: int, jokers: int, unseated: int) -> tuple[Placing, ...]:
    """The likeliest to lead to a best split come first."""
    found = [*_groups(tile, ahead, unseated), *_sequences(tile, ahead, ends)]
    affordable = (placing for placing in found if placing.jokers <= jokers)
    return tuple(sorted(affordable, key=lambda placing: placing.jokers))


def _groups(tile: int, ahead: int, unseated: int) -> list[Placing]:
    mates = list(each_bit(column_of(tile) & ahead & ~tile))
    groups = [
        Placing(tile + sum(some), 0, 3 - n) for n in (3, 2) for some in combinations(mates, n)
    ]
    # Only a pair seats both jokers, so it is tried even when a third colour is at hand.
    if len(mates) == 1 or unseated == JOKERS:
        groups += [Placing(tile + mate, 1, JOKERS) for mate in mates]
    return groups


def _sequences(tile: int, ahead: int, ends: int) -> list[Placing]:
    carrying_on = [
        Placing(tile, gap, JOKERS, joins=end, opens=tile << STEP)
        for gap in range(JOKERS + 1)
        if ends & (end := tile >> gap * STEP)
    ]
    if ends & tile:
        return carrying_on[:1]  # a new sequence could do nothing that this one cannot
    three = tile | tile << STEP | tile << 2 * STEP
    begun = Placing(three & ahead, (three & ~ahead).bit_count(), JOKERS, opens=tile << 3 * STEP)
    return [begun, *carrying_on[:1]]


def assemble(placed: Iterable[Placing]) -> list[Shape]:
    """The melds that these placings make, in the order in which the search made them."""
    shapes: list[Shape] = []
    ends: list[int] = []
    for tiles, jokers, _, joins, opens in placed:
        if joins:
            at = ends.index(joins)
            shapes[at], ends[at] = (shapes[at][0] | tiles, shapes[at][1] + jokers), opens
        else:
            shapes.append((tiles, jokers))
            ends.append(opens)
    return shapes
