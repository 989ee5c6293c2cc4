"""Tiles as bits, so that one integer operation asks a question of all forty at once.

Each number has a byte, and each colour one of that byte's low four bits. A shift by `STEP` moves
every tile along its sequence, and the empty high bits give the colours room to rotate.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from itertools import combinations
from operator import or_
from typing import TypeAlias

from games.engine.melds import Meld, read_meld
from games.engine.tiles import COLOURS, JOKER, NUMBERS, Tile

# Any tiles: those that are there at least once, those that are there twice, and the jokers.
TileBits: TypeAlias = tuple[int, int, int]
# A meld without its order: its numbered tiles, and its jokers.
MeldBits: TypeAlias = tuple[int, int]

STEP = 8
BIT = {
    f"{colour}{number}": 1 << (STEP * (number - 1) + at)
    for number in NUMBERS
    for at, colour in enumerate(COLOURS)
}
_TILE = {bit: tile for tile, bit in BIT.items()}


def tile_bits(tiles: Iterable[Tile]) -> TileBits:
    once = twice = jokers = 0
    for tile in tiles:
        if tile == JOKER:
            jokers += 1
        else:
            twice |= once & BIT[tile]
            once |= BIT[tile]
    return once, twice, jokers


def take(pool: TileBits, bits: MeldBits) -> TileBits:
    (once, twice, jokers), (tiles, meld_jokers) = pool, bits
    return once & ~tiles | twice, twice & ~tiles, jokers - meld_jokers


def column_of(tile: int) -> int:
    """This tile's number in all four colours."""
    return 0b1111 << (tile.bit_length() - 1) // STEP * STEP


def each_bit(tiles: int) -> Iterator[int]:
    while tiles:
        yield (lowest := tiles & -tiles)
        tiles ^= lowest


@lru_cache(maxsize=4096)
def meld_bits(meld: Meld) -> MeldBits:
    tiles, _, jokers = tile_bits(meld)
    return tiles, jokers


@lru_cache(maxsize=4096)
def meld_of(bits: MeldBits) -> Meld | None:
    """The tiles of `bits` in the order in which they read, or None if they make no meld."""
    tiles, jokers = bits
    reading = read_meld((*(_TILE[bit] for bit in each_bit(tiles)), *(JOKER,) * jokers))
    return reading.tiles if reading else None


def melds_of(melds: Iterable[MeldBits]) -> tuple[Meld, ...]:
    return tuple(filter(None, map(meld_of, melds)))


# A sequence of six or more is two shorter ones, so nobody needs to look for it.
_SEQUENCES = [
    sum(BIT[f"{colour}{number}"] for number in NUMBERS[first : first + length])
    for length in (3, 4, 5)
    for colour in COLOURS
    for first in range(len(NUMBERS) - length + 1)
]
_GROUPS = [
    sum(BIT[f"{colour}{number}"] for colour in colours)
    for size in (3, 4)
    for number in NUMBERS
    for colours in combinations(COLOURS, size)
]
_JOKERLESS_MELDS = _GROUPS + _SEQUENCES

# The tiles that can share a meld of up to five with each tile, itself included.
REACH = {bit: reduce(or_, (full for full in _JOKERLESS_MELDS if full & bit)) for bit in _TILE}


def possible_melds(pool: TileBits) -> list[MeldBits]:
    """The melds of three to five that `pool` can make, with jokers for the missing tiles only."""
    once, _, jokers = pool
    melds = ((full & once, (full & ~once).bit_count()) for full in _JOKERLESS_MELDS)
    return list(dict.fromkeys(bits for bits in melds if bits[1] <= jokers))
