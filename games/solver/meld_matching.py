"""Matching a new table's melds to the old ones, so that each stays where a child last saw it."""

from collections.abc import Iterable, Mapping

from games.engine.melds import Meld, Table, read_meld
from games.engine.tiles import without
from games.solver.bits import meld_bits


def overlapping_melds(old: Mapping[int, Meld], new: Mapping[int, Meld]) -> list[tuple[int, int]]:
    """The indexes of each old and new meld that have tiles in common, the most alike first."""
    new_bits = [(to, *meld_bits(meld)) for to, meld in new.items()]
    pairs = []
    for at, meld in old.items():
        tiles, jokers = meld_bits(meld)
        for to, others, more in new_bits:
            if tiles & others or (jokers and more):
                changed = (tiles, jokers) != (others, more)
                lost = bool(tiles & ~others) or jokers > more
                shared = (tiles & others).bit_count()
                pairs.append((changed, lost, -shared, -min(jokers, more), at != to, at, to))
    return [pair[-2:] for pair in sorted(pairs)]


def successors(pairs: Iterable[tuple[int, int]]) -> dict[int, int]:
    """Maps each old meld's index to that of the new meld that replaces it."""
    successor: dict[int, int] = {}
    for at, to in pairs:
        if at not in successor and to not in successor.values():
            successor[at] = to
    return successor


def put_in_place(table: Table, kept: Mapping[int, Meld], melds: Table) -> Table:
    """`table` with `melds` instead of all that is not `kept`. New ones fill gaps, then go last."""
    broken = {at: meld for at, meld in enumerate(table) if at not in kept}
    successor = successors(overlapping_melds(broken, dict(enumerate(melds))))
    new = (meld for to, meld in enumerate(melds) if to not in successor.values())
    placed = [
        kept.get(at)
        or (_in_order_of(table[at], melds[successor[at]]) if at in successor else next(new, None))
        for at in range(len(table))
    ]
    return (*filter(None, placed), *new)


def _in_order_of(old: Meld, new: Meld) -> Meld:
    """`new` with the tiles that stay in their old order, if it can be read that way."""
    arrivals = without(new, old)
    staying = without(old, without(old, new))
    for cut in range(len(arrivals) + 1):
        order = (*arrivals[:cut], *staying, *arrivals[cut:])
        if (reading := read_meld(order)) and reading.tiles == order:
            return order
    return new
