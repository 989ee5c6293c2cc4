"""Tiles, and the two boxes that they come in."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeAlias

# A tile is its name, such as "r8" or "j": the two copies of one are interchangeable.
Tile: TypeAlias = str
Tiles: TypeAlias = tuple[Tile, ...]

COLOURS = ("r", "g", "b", "y")
HIGHEST_NUMBER = 10
NUMBERS = range(1, HIGHEST_NUMBER + 1)
JOKER: Tile = "j"
JOKERS = 2

NUMBERED: Tiles = tuple(f"{colour}{number}" for colour in COLOURS for number in NUMBERS)
TILES: Tiles = (*NUMBERED, JOKER)


class Edition(StrEnum):
    """`reduced` has each numbered tile once and `extended` twice. Both have two jokers."""

    REDUCED = "reduced"
    EXTENDED = "extended"

    @property
    def copies(self) -> int:
        return 1 if self is Edition.REDUCED else 2

    @property
    def tiles(self) -> Tiles:
        return NUMBERED * self.copies + (JOKER,) * JOKERS

    @property
    def seats(self) -> range:
        return range(2, 4) if self is Edition.REDUCED else range(2, 5)


def colour_of(tile: Tile) -> str:
    return tile[0]


def number_of(tile: Tile) -> int:
    return int(tile[1:])


def without(tiles: Iterable[Tile], taken: Iterable[Tile]) -> Tiles:
    """`tiles` in their order, less one copy for each tile in `taken` that is among them."""
    left = list(tiles)
    for tile in taken:
        if tile in left:
            left.remove(tile)
    return tuple(left)
