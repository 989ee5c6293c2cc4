"""Which new meld carries on from which old one, so that melds stay where a child last saw them."""

from collections.abc import Iterable, Mapping

from games.engine.melds import Meld, Table, read_meld
from games.engine.tiles import without
from games.solver.bits import shape_of


def kinships(old: Mapping[int, Meld], new: Mapping[int, Meld]) -> list[tuple[int, int]]:
    """The places of each old and new meld that have tiles in common, the most alike first."""
    new_shapes = [(to, *shape_of(meld)) for to, meld in new.items()]
    pairs = []
    for at, meld in old.items():
        tiles, jokers = shape_of(meld)
        for to, others, more in new_shapes:
            if tiles & others or (jokers and more):
                changed = (tiles, jokers) != (others, more)
                lost = bool(tiles & ~others) or jokers > more
                shared = (tiles & others).bit_count()
                pairs.append((changed, lost, -shared, -min(jokers, more), at != to, at, to))
    return [pair[-2:] for pair in sorted(pairs)]


def heirs(pairs: Iterable[tuple[int, int]]) -> dict[int, int]:
    """For an old meld's place, that of the one new meld that takes it over."""
    heir: dict[int, int] = {}
    for at, to in pairs:
        if at not in heir and to not in heir.values():
            heir[at] = to
    return heir


def put_in_place(table: Table, kept: Mapping[int, Meld], melds: Table) -> Table:
    """`table` with `melds` instead of all that is not `kept`. New ones fill gaps, then go last."""
    broken = {at: meld for at, meld in enumerate(table) if at not in kept}
    heir = heirs(kinships(broken, dict(enumerate(melds))))
    new = (meld for to, meld in enumerate(melds) if to not in heir.values())
    placed = [
        kept.get(at)
        or (_in_order_of(table[at], melds[heir[at]]) if at in heir else next(new, None))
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
