"""The plays that take one step: what a person sees who looks for one tactic."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from games.engine import Position, Rules
from games.engine.melds import SHORTEST_MELD, Meld, MeldKind, Table, read_meld
from games.engine.tiles import (
    HIGHEST_NUMBER,
    JOKER,
    NUMBERED,
    TILES,
    Tile,
    Tiles,
    colour_of,
    number_of,
    without,
)
from games.solver.bits import BIT, REACH, melds_of, possible_melds, tile_bits
from games.solver.tactics import Tactic, hardest

_FACES = [(tile, colour_of(tile), number_of(tile)) for tile in NUMBERED]


@dataclass(frozen=True, slots=True)
class _Removal:
    """Taking `tile` out of a meld leaves `rest`. A joker may need a `replacement` from the rack."""

    tactic: Tactic
    tile: Tile
    rest: Table
    replacement: Tiles = ()


def plays(table: Table, rack: Tiles, tactic: Tactic, rules: Rules | None = None) -> Iterator[Table]:
    """The tables that a player who has opened can reach by one use of `tactic`."""
    found = _plays(table, rack, tactic)
    if rules is None or rules.highest_number == HIGHEST_NUMBER:
        return found
    # With fewer numbers, the same tiles make a meld unless there are too many of them.
    return (after for after in found if max(map(len, after)) <= rules.highest_number)


def plays_in(position: Position, tactic: Tactic) -> Iterator[Table]:
    """Like `plays`, but each may use one face-up tile. Those that need none come first."""
    for tile in position.takes:
        found = plays(position.table, position.taking(tile).rack, tactic, position.rules)
        yield from (after for after in found if position.take_for(after) == tile)


def _plays(table: Table, rack: Tiles, tactic: Tactic) -> Iterator[Table]:
    if tactic is Tactic.ADD:
        for at, meld in enumerate(table):
            for tile, longer in _extensions(meld).items():
                if tile in rack:
                    yield _changed(table, {at: (longer,)})
    elif tactic is Tactic.LAY:
        for meld in melds_of(possible_melds(tile_bits(rack))):
            yield (*table, meld)
    else:
        if tactic is Tactic.DIVIDE:
            yield from _insertions(table, rack)
        removals = [
            (at, removal)
            for at, meld in enumerate(table)
            for removal in _removals(meld)
            if removal.tactic.difficulty <= tactic.difficulty
            and not without(removal.replacement, rack)
        ]
        for at, removal in removals:
            if removal.tactic is tactic:
                yield from _with_one_removal(table, rack, at, removal)
        yield from _with_two_removals(table, rack, removals, tactic)


def _insertions(table: Table, rack: Tiles) -> Iterator[Table]:
    """A sequence is cut in two, and a rack tile makes the short part long enough."""
    for at, meld in enumerate(table):
        for tile, parts in _cuts(meld):
            if tile in rack:
                yield _changed(table, {at: parts})


def _with_one_removal(table: Table, rack: Tiles, at: int, removal: _Removal) -> Iterator[Table]:
    """The tile makes a meld with two from the rack, or lengthens another meld."""
    rack = without(rack, removal.replacement)
    partners = [tile for tile in rack if _may_share_meld(tile, removal.tile)]
    for pair in dict.fromkeys(combinations(partners, 2)):
        if reading := read_meld((*pair, removal.tile)):
            yield _changed(table, {at: removal.rest}, reading.tiles)
    for to, meld in enumerate(table):
        if to != at and (longer := _extensions(meld).get(removal.tile)):
            if removal.replacement:
                yield _changed(table, {at: removal.rest, to: (longer,)})
            for tile, longest in _extensions(longer).items():
                if tile in rack and tile not in _extensions(meld):
                    yield _changed(table, {at: removal.rest, to: (longest,)})


def _with_two_removals(
    table: Table, rack: Tiles, removals: list[tuple[int, _Removal]], tactic: Tactic
) -> Iterator[Table]:
    """Tiles from two melds make a new one with a tile from the rack."""
    for (at, one), (other_at, other) in combinations(removals, 2):
        if at == other_at or not _may_share_meld(one.tile, other.tile):
            continue
        replacement = one.replacement + other.replacement
        if hardest(one.tactic, other.tactic) is not tactic or without(replacement, rack):
            continue
        for tile, meld in _extensions((one.tile, other.tile)).items():
            if tile in without(rack, replacement):
                yield _changed(table, {at: one.rest, other_at: other.rest}, meld)


def _may_share_meld(one: Tile, other: Tile) -> bool:
    return JOKER in (one, other) or bool(REACH[BIT[one]] & BIT[other])


def _changed(table: Table, changes: dict[int, Table], *new: Meld) -> Table:
    """A changed meld keeps its place. Its second part, if any, goes last with the `new`."""
    placed = (changes[at][0] if at in changes else meld for at, meld in enumerate(table))
    return (*placed, *(part for parts in changes.values() for part in parts[1:]), *new)


@lru_cache(maxsize=4096)
def _extensions(meld: Meld) -> dict[Tile, Meld]:
    """Each tile that `meld` can take, and what it becomes. Where it can, a joker stays as it is."""
    longer = {}
    for tile in _likely_additions(meld):
        orders = ((*meld, tile), (tile, *meld))
        if readings := [reading.tiles for reading in map(read_meld, orders) if reading]:
            longer[tile] = next((order for order in orders if order in readings), readings[0])
    return longer


def _likely_additions(meld: Meld) -> Tiles:
    """Those of the right number, or of the right colour and near enough. It saves trying all."""
    colours = {colour_of(tile) for tile in meld if tile != JOKER}
    numbers = {number_of(tile) for tile in meld if tile != JOKER}
    if not numbers:
        return TILES
    near = range(max(numbers) - len(meld), min(numbers) + len(meld) + 1)
    likely = (
        tile
        for tile, colour, number in _FACES
        if numbers == {number} or (colours == {colour} and number in near)
    )
    return (*without(likely, meld), JOKER)


@lru_cache(maxsize=4096)
def _removals(meld: Meld) -> tuple[_Removal, ...]:
    removals = []
    for at, tile in enumerate(meld):
        low, high = meld[:at], meld[at + 1 :]
        if rest := read_meld(low + high):
            tactic = Tactic.FREE_JOKER if tile == JOKER else Tactic.BORROW
            removals.append(_Removal(tactic, tile, (rest.tiles,)))
        elif min(len(low), len(high)) >= SHORTEST_MELD:
            tactic = Tactic.FREE_JOKER if tile == JOKER else Tactic.DIVIDE
            removals.append(_Removal(tactic, tile, (low, high)))
        if tile == JOKER:
            removals += [
                _Removal(Tactic.FREE_JOKER, JOKER, (filled,), replacement=(stand_in,))
                for stand_in, filled in _extensions(low + high).items()
                if stand_in != JOKER
            ]
    return tuple(dict.fromkeys(removals))


@lru_cache(maxsize=4096)
def _cuts(meld: Meld) -> tuple[tuple[Tile, Table], ...]:
    """Each tile that lets a sequence be cut in two, with the two parts."""
    reading = read_meld(meld)
    if reading is None or reading.kind is MeldKind.GROUP:
        return ()
    cuts: list[tuple[Tile, Table]] = []
    for at in range(2, len(meld) - 1):
        low, high = meld[:at], meld[at:]
        if read_meld(high):
            cuts += [(tile, (longer, high)) for tile, longer in _extensions(low).items()]
        if read_meld(low):
            cuts += [(tile, (low, longer)) for tile, longer in _extensions(high).items()]
    return tuple(cuts)
