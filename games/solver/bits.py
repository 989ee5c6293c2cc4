"""Tiles as bits, so that one integer operation asks a question of all forty at once.

Each number has a byte, and each colour one of that byte's low four bits. A shift by `STEP` moves
every tile along its sequence, and the empty high bits give the colours room to rotate.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import TypeAlias

from games.engine.melds import Meld, read_meld
from games.engine.tiles import COLOURS, JOKER, NUMBERS, Tile

# Any tiles: those that are there at least once, those that are there twice, and the jokers.
Heap: TypeAlias = tuple[int, int, int]
# A meld without its order: its numbered tiles, and its jokers.
Shape: TypeAlias = tuple[int, int]

STEP = 8
BIT = {
    f"{colour}{number}": 1 << (STEP * (number - 1) + at)
    for number in NUMBERS
    for at, colour in enumerate(COLOURS)
}
_TILE = {bit: tile for tile, bit in BIT.items()}


def heap_of(tiles: Iterable[Tile]) -> Heap:
    once = twice = jokers = 0
    for tile in tiles:
        if tile == JOKER:
            jokers += 1
        else:
            twice |= once & BIT[tile]
            once |= BIT[tile]
    return once, twice, jokers


def take(heap: Heap, shape: Shape) -> Heap:
    (once, twice, jokers), (tiles, wild) = heap, shape
    return once & ~tiles | twice, twice & ~tiles, jokers - wild


def each_bit(tiles: int) -> Iterator[int]:
    while tiles:
        yield (lowest := tiles & -tiles)
        tiles ^= lowest


@lru_cache(maxsize=4096)
def shape_of(meld: Meld) -> Shape:
    tiles, _, jokers = heap_of(meld)
    return tiles, jokers


@lru_cache(maxsize=4096)
def meld_of(shape: Shape) -> Meld | None:
    """The tiles of `shape` in the order in which they read, or None if they make no meld."""
    tiles, jokers = shape
    reading = read_meld((*(_TILE[bit] for bit in each_bit(tiles)), *(JOKER,) * jokers))
    return reading.tiles if reading else None


def melds_of(shapes: Iterable[Shape]) -> tuple[Meld, ...]:
    return tuple(filter(None, map(meld_of, shapes)))


# A sequence of six or more is two shorter ones, so no search needs it.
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
_FRAMES = {bit: [frame for frame in _GROUPS + _SEQUENCES if frame & bit] for bit in _TILE}

# The tiles that can share a meld of up to five with each tile, itself included.
REACH = {
    bit: sum(other for other in _TILE if any(frame & other for frame in frames))
    for bit, frames in _FRAMES.items()
}


@lru_cache(maxsize=1 << 15)
def shapes_through(tile: int, near: int, jokers: int) -> tuple[Shape, ...]:
    """The melds of three to five that hold `tile`, from the tiles `near` it and `jokers`.

    A joker stands only for a tile that is missing: if the tile is used elsewhere the two can swap,
    and if it is unused both fit. A full group is the exception, as it has no room for both.
    """
    shapes = [(frame & near, (frame & ~near).bit_count()) for frame in _FRAMES[tile]]
    column = 0b1111 << (tile.bit_length() - 1) // STEP * STEP
    mates = list(each_bit(column & near & ~tile))
    shapes += [(tile + sum(kept), 3 - n) for n in (2, 1) for kept in combinations(mates, n)]
    affordable = dict.fromkeys(shape for shape in shapes if shape[1] <= jokers)
    return tuple(sorted(affordable, key=lambda shape: (shape[1], -shape[0].bit_count())))


def shapes_in(heap: Heap) -> list[Shape]:
    """The melds of three to five that `heap` can make, each once."""
    once, _, jokers = heap
    found = (shapes_through(tile, once & REACH[tile], jokers) for tile in each_bit(once))
    return list(dict.fromkeys(shape for shapes in found for shape in shapes))
