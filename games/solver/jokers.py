"""Adding the jokers that the search did not need to melds that have room."""

from games.engine.melds import Table
from games.engine.tiles import JOKER
from games.solver.bits import MeldBits, TileBits, meld_bits, meld_of, tile_bits


def add_spare_jokers(
    melds: list[MeldBits], pool: TileBits, table: Table, longest: int
) -> list[MeldBits]:
    """`melds` with as many more of `pool`'s jokers as fit, each near its old neighbours."""
    for _ in range(pool[2] - sum(jokers for _, jokers in melds)):
        melds = _with_one_more(melds, table, longest)
    return melds


def _with_one_more(melds: list[MeldBits], table: Table, longest: int) -> list[MeldBits]:
    neighbours = tile_bits(tile for meld in table if JOKER in meld for tile in meld)[0]
    unchanged = set(map(meld_bits, table))

    def disruption(at: int) -> tuple[int, ...]:
        tiles, jokers = melds[at]
        return melds[at] in unchanged, jokers, -(tiles & neighbours).bit_count()

    for at in sorted(range(len(melds)), key=disruption):
        tiles, jokers = melds[at]
        if tiles.bit_count() + jokers < longest and meld_of((tiles, jokers + 1)):
            return [*melds[:at], (tiles, jokers + 1), *melds[at + 1 :]]
    for at, bits in enumerate(melds):
        if len(meld := meld_of(bits) or ()) == longest:  # a full sequence has room once cut
            half = longest // 2
            halves = meld_bits((*meld[:half], JOKER)), meld_bits(meld[half:])
            return [*melds[:at], *halves, *melds[at + 1 :]]
    return melds
