"""The play that puts down the most tiles, arranged to disturb the table little."""

from dataclasses import dataclass, replace

from games.engine import Position, Rules
from games.engine.melds import Meld, Table, tiles_on
from games.engine.tiles import Tile, Tiles, without
from games.solver.bits import (
    MeldBits,
    TileBits,
    meld_bits,
    melds_of,
    possible_melds,
    take,
    tile_bits,
)
from games.solver.jokers import add_spare_jokers
from games.solver.meld_choices import assemble
from games.solver.meld_matching import put_in_place
from games.solver.plays import plays
from games.solver.search import Search
from games.solver.tactics import Tactic


@dataclass(frozen=True, slots=True)
class Solution:
    """How many tiles can be played at most, the table afterwards, and any face-up tile taken."""

    tiles: int
    after: Table
    take: Tile | None = None


def solve(position: Position) -> Solution:
    """The largest play. With no play, 0 tiles and the table as it was."""
    # The first of equals takes nothing, so a tile is taken only where it must be laid.
    solutions = (replace(_solve_rack(position.taking(tile)), take=tile) for tile in position.takes)
    return max(solutions, key=lambda solution: solution.tiles)


def _solve_rack(position: Position) -> Solution:
    table, rack, rules = position.table, position.rack, position.rules
    if position.opened:
        return _largest(table, rack, rules)
    if rules.table_on_opening:
        return _largest_with_own_meld(table, rack, rules)
    opening = _largest((), rack, rules)
    return Solution(opening.tiles, table + opening.after)


def _largest(table: Table, rack: Tiles, rules: Rules) -> Solution:
    search = Search(tile_bits(rack))
    pool = tile_bits(tiles_on(table) + rack)
    left, chosen = search.split(pool, len(rack) - 1)
    if chosen is None:
        return Solution(0, table)
    tiles = len(rack) - left
    if tiles == 1 and (added := next(plays(table, rack, Tactic.ADD, rules), None)):
        return Solution(1, added)
    melds = add_spare_jokers(assemble(chosen), pool, table, rules.highest_number)
    return Solution(tiles, _with_fewest_changes(table, pool, melds, search, left, rules))


def _with_fewest_changes(
    table: Table, pool: TileBits, melds: list[MeldBits], search: Search, left: int, rules: Rules
) -> Table:
    """Keeps each table meld unchanged if as many tiles can still be played without it.

    Melds that the solution already has are tried first, then the shortest without jokers.
    """
    waiting = {at: meld_bits(meld) for at, meld in enumerate(table)}
    order = sorted(waiting, key=lambda at: (waiting[at][1], len(table[at])))
    kept: dict[int, Meld] = {}
    while order:
        at = next((at for at in order if waiting[at] in melds), order[0])
        order.remove(at)
        rest = take(pool, waiting[at])
        if waiting[at] in melds:
            melds.remove(waiting[at])
        elif (chosen := search.split(rest, left, enough=left)[1]) is not None:
            melds = add_spare_jokers(assemble(chosen), rest, table, rules.highest_number)
        else:
            continue
        pool, kept[at] = rest, table[at]
    return put_in_place(table, kept, melds_of(melds))


def _largest_with_own_meld(table: Table, rack: Tiles, rules: Rules) -> Solution:
    """An opening under the house rule: the table may be used, beside one meld from the rack."""
    best, tiles = None, 0
    ceiling = _most_tiles(table, rack)
    for own in melds_of(possible_melds(tile_bits(rack))):
        beside = _most_tiles(table, without(rack, own), more_than=max(0, tiles - len(own)))
        if len(own) + beside > tiles:
            best, tiles = own, len(own) + beside
        if tiles == ceiling:
            break
    if best is None:
        return Solution(0, table)
    return Solution(tiles, (*_largest(table, without(rack, best), rules).after, best))


def _most_tiles(table: Table, rack: Tiles, more_than: int = 0) -> int:
    """The size of an opened player's largest play, or 0 if it is not `more_than` that."""
    pool = tile_bits(tiles_on(table) + rack)
    left, chosen = Search(tile_bits(rack)).split(pool, len(rack) - more_than - 1)
    return 0 if chosen is None else len(rack) - left
