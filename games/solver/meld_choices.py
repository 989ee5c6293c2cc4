"""The few ways worth trying to put down a pool's lowest tile, and the melds that they add up to.

A sequence is begun with three tiles and grows by one at a time, so its length is never guessed.
A joker is spent only on a tile that is missing: were that tile used elsewhere, the two could swap.
Jokers that nothing needs are added last, in melds that have room.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from games.engine.tiles import JOKERS
from games.solver.bits import BIT, STEP, MeldBits, column_of, each_bit


class MeldChoice(NamedTuple):
    """Tiles and jokers put down together: a group, or the start or next tile of a sequence."""

    tiles: int
    jokers: int
    joker_room: int  # the jokers that it uses or has room for
    joins: int = 0  # the open end that it carries on from
    opens: int = 0  # the tile that could follow it


# What decides a tile's choices: the tiles ahead of it, and the open ends at or just behind it.
AHEAD = {tile: column_of(tile) | tile << STEP | tile << 2 * STEP for tile in BIT.values()}
BEHIND = {tile: tile | tile >> STEP | tile >> 2 * STEP for tile in BIT.values()}


@cache
def choices(
    tile: int, ahead: int, ends: int, jokers: int, spare_jokers: int
) -> tuple[MeldChoice, ...]:
    """The likeliest to lead to a best split come first."""
    found = [*_groups(tile, ahead, spare_jokers), *_sequences(tile, ahead, ends)]
    affordable = (choice for choice in found if choice.jokers <= jokers)
    return tuple(sorted(affordable, key=lambda choice: choice.jokers))


def _groups(tile: int, ahead: int, spare_jokers: int) -> list[MeldChoice]:
    mates = list(each_bit(column_of(tile) & ahead & ~tile))
    groups = [
        MeldChoice(tile + sum(some), 0, 3 - n) for n in (3, 2) for some in combinations(mates, n)
    ]
    # Only a pair has room for both jokers, so it is tried even when a third colour is at hand.
    if len(mates) == 1 or spare_jokers == JOKERS:
        groups += [MeldChoice(tile + mate, 1, JOKERS) for mate in mates]
    return groups


def _sequences(tile: int, ahead: int, ends: int) -> list[MeldChoice]:
    carrying_on = [
        MeldChoice(tile, gap, JOKERS, joins=end, opens=tile << STEP)
        for gap in range(JOKERS + 1)
        if ends & (end := tile >> gap * STEP)
    ]
    if ends & tile:
        return carrying_on[:1]  # a new sequence could do nothing that this one cannot
    three = tile | tile << STEP | tile << 2 * STEP
    begun = MeldChoice(three & ahead, (three & ~ahead).bit_count(), JOKERS, opens=tile << 3 * STEP)
    return [begun, *carrying_on[:1]]


def assemble(chosen: Iterable[MeldChoice]) -> list[MeldBits]:
    """The melds that these choices make, in the order in which the search made them."""
    melds: list[MeldBits] = []
    ends: list[int] = []
    for tiles, jokers, _, joins, opens in chosen:
        if joins:
            at = ends.index(joins)
            melds[at], ends[at] = (melds[at][0] | tiles, melds[at][1] + jokers), opens
        else:
            melds.append((tiles, jokers))
            ends.append(opens)
    return melds
