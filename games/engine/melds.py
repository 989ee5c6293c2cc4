"""Groups and sequences: which tiles make one, in what order, and what a joker stands for."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import TypeAlias

from games.engine.tiles import COLOURS, HIGHEST_NUMBER, JOKER, Tile, Tiles, colour_of, number_of

Meld: TypeAlias = tuple[Tile, ...]
Table: TypeAlias = tuple[Meld, ...]

SHORTEST_MELD = 3


class MeldKind(StrEnum):
    """A group is one number in different colours; a sequence is one colour counting up."""

    GROUP = "group"
    SEQUENCE = "sequence"


@dataclass(frozen=True, slots=True)
class Reading:
    """A legal meld in the order in which it is stored, with the number that each tile shows."""

    kind: MeldKind
    tiles: Meld
    numbers: tuple[int, ...]


@lru_cache(maxsize=4096)
def read_meld(meld: Meld, highest: int = HIGHEST_NUMBER) -> Reading | None:
    """How `meld` reads, or None if it is illegal. The order given is kept if it makes sense."""
    if len(meld) < SHORTEST_MELD or set(meld) == {JOKER}:
        return None
    return (
        _as_sequence(meld, highest)
        or _as_group(meld)
        or _as_sequence(_in_sequence_order(meld, highest), highest)
    )


def tiles_on(table: Iterable[Meld]) -> Tiles:
    return tuple(tile for meld in table for tile in meld)


def tiles_at_fault(meld: Meld) -> Tiles:
    """The tiles to point at in an illegal meld: repeats, else the odd one out, else all."""
    if repeated := [tile for tile, count in Counter(_numbered(meld)).items() if count > 1]:
        return tuple(repeated)
    odd = [tile for at, tile in enumerate(meld) if read_meld(meld[:at] + meld[at + 1 :])]
    return tuple(odd) if len(odd) == 1 else meld


def _numbered(meld: Meld) -> list[Tile]:
    return [tile for tile in meld if tile != JOKER]


def _as_group(meld: Meld) -> Reading | None:
    tiles = _numbered(meld)
    numbers = {number_of(tile) for tile in tiles}
    if len(meld) > len(COLOURS) or len(numbers) > 1 or len(set(tiles)) < len(tiles):
        return None
    return Reading(MeldKind.GROUP, meld, (numbers.pop(),) * len(meld))


def _as_sequence(meld: Meld, highest: int) -> Reading | None:
    starts = {
        (colour_of(tile), number_of(tile) - at) for at, tile in enumerate(meld) if tile != JOKER
    }
    if len(starts) > 1:
        return None
    _, first = starts.pop()
    numbers = tuple(range(first, first + len(meld)))
    if numbers[0] < 1 or numbers[-1] > highest:
        return None
    return Reading(MeldKind.SEQUENCE, meld, numbers)


def _in_sequence_order(meld: Meld, highest: int) -> Meld:
    """Sorted by number, with jokers in the gaps, then at the high end, then at the low end."""
    jokers = meld.count(JOKER)
    first, *rest = sorted(_numbered(meld), key=number_of)
    ordered = [first]
    for tile in rest:
        gap = min(jokers, max(0, number_of(tile) - number_of(ordered[-1]) - 1))
        jokers -= gap
        ordered += [JOKER] * gap + [tile]
    above = min(jokers, highest - number_of(ordered[-1]))
    return (JOKER,) * (jokers - above) + tuple(ordered) + (JOKER,) * above
