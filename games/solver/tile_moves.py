"""Where each tile of a turn's last table came from, and by which tactic."""

from dataclasses import dataclass

from games.engine.melds import Meld, MeldKind, Table, read_meld
from games.engine.tiles import JOKER, Tile, number_of
from games.solver.meld_matching import overlapping_melds, successors
from games.solver.tactics import Tactic


@dataclass(frozen=True, slots=True, eq=False)
class TileMove:
    """One tile, from meld `source` of the old table (None: the rack) to `target` of the new."""

    tile: Tile
    source: int | None
    target: int
    tactic: Tactic


def trace_moves(before: Table, after: Table) -> tuple[list[TileMove], dict[int, int]]:
    """Every tile's move, and the index in `after` of each old meld that is still there.

    Copies cannot be told apart, so a tile is taken to have stayed with as many of its old
    neighbours as possible.
    """
    unplaced = [list(meld) for meld in before]
    wanted = [list(meld) for meld in after]
    shares: list[dict[int, list[Tile]]] = [{} for _ in before]
    related = []
    for source, target in overlapping_melds(dict(enumerate(before)), dict(enumerate(after))):
        for tile in tuple(unplaced[source]):
            if tile in wanted[target]:
                unplaced[source].remove(tile)
                wanted[target].remove(tile)
                shares[source].setdefault(target, []).append(tile)
        if set(shares[source].get(target, ())) - {JOKER}:
            related.append((source, target))
    successor = successors(related)

    moves = []
    for source, share in enumerate(shares):
        parts = _parts(before[source], share, after)
        for target, tiles in share.items():
            for tile in tiles:
                if len(share) == 1 or target == successor.get(source):
                    tactic = Tactic.ADD  # it stays, or its whole meld joins another
                elif tile == JOKER and target not in parts:
                    tactic = Tactic.FREE_JOKER
                else:
                    tactic = Tactic.DIVIDE if parts else Tactic.BORROW
                moves.append(TileMove(tile, source, target, tactic))
    for target, tiles in enumerate(wanted):
        tactic = Tactic.LAY if len(tiles) == len(after[target]) else Tactic.ADD
        moves += [TileMove(tile, None, target, tactic) for tile in tiles]
    return moves, successor


def _parts(meld: Meld, share: dict[int, list[Tile]], after: Table) -> list[int]:
    """The sequences that `meld` was divided into, if it was. Losing an end tile is no division."""
    if len(share) < 2 or not _is_sequence(meld):
        return []
    parts = {
        target: tiles
        for target, tiles in share.items()
        if _is_sequence(after[target]) and set(tiles) != {JOKER}
    }
    long_parts = sum(len(tiles) > 1 for tiles in parts.values())
    numbers = [number_of(tile) for tiles in parts.values() for tile in tiles if tile != JOKER]
    cut_out = len(parts) > 1 and any(
        tile != JOKER and min(numbers) < number_of(tile) < max(numbers)
        for target in share.keys() - parts.keys()
        for tile in share[target]
    )
    return list(parts) if long_parts > 1 or cut_out else []


def _is_sequence(meld: Meld) -> bool:
    reading = read_meld(meld)
    return reading is not None and reading.kind is MeldKind.SEQUENCE
