"""What makes a play legal. A turn is judged only by the table that it ends with."""

from collections import Counter
from dataclasses import dataclass

from games.engine.melds import Meld, Table, read_meld, tiles_at_fault, tiles_on
from games.engine.refusals import Fault, Refusal
from games.engine.tiles import Edition, Tiles, without


@dataclass(frozen=True, slots=True)
class Rules:
    """The rule set of one game. `table_on_opening` lets the opening turn use the table too."""

    edition: Edition
    table_on_opening: bool = False


@dataclass(frozen=True, slots=True)
class Position:
    """All that decides which plays a player has."""

    rules: Rules
    table: Table
    rack: Tiles
    opened: bool


def judge(position: Position, after: Table) -> tuple[Table, Tiles]:
    """The table as it is to be stored and the rack tiles played. Raises the first `Refusal`."""
    before, now = Counter(tiles_on(position.table)), Counter(tiles_on(after))
    played = now - before
    if foreign := played - Counter(position.rack):
        holders = (at for at, meld in enumerate(after) if foreign.keys() & meld)
        raise Refusal(Fault.TILE_NOT_YOURS, foreign.elements(), holders)
    if missing := before - now:
        raise Refusal(Fault.TABLE_TILE_MISSING, missing.elements())
    if not played:
        raise Refusal(Fault.NOTHING_PLAYED)
    readings = [read_meld(meld) for meld in after]
    if illegal := [at for at, reading in enumerate(readings) if reading is None]:
        raise Refusal(
            Fault.INVALID_MELD, tiles_on(tiles_at_fault(after[at]) for at in illegal), illegal
        )
    if not position.opened:
        _judge_opening(position, after)
    return tuple(reading.tiles for reading in readings if reading), tuple(played.elements())


def _judge_opening(position: Position, after: Table) -> None:
    changed = [sorted(meld) for meld in position.table]
    new: dict[int, Meld] = {}
    for at, meld in enumerate(after):
        if sorted(meld) in changed:
            changed.remove(sorted(meld))
        else:
            new[at] = meld
    if not changed:
        return
    needs_table = [at for at, meld in new.items() if without(meld, position.rack)]
    if position.rules.table_on_opening and _has_own_meld(position, after):
        return
    raise Refusal(Fault.NOT_OPENED, (tile for meld in changed for tile in meld), needs_table or new)


def _has_own_meld(position: Position, after: Table) -> bool:
    """The house rule still asks for one meld made only of tiles played from the rack."""
    played = without(tiles_on(after), tiles_on(position.table))
    return any(not without(meld, played) for meld in after)
