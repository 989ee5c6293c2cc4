"""What makes a play legal. A turn is judged only by the table that it ends with."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

from games.engine.melds import Meld, Table, read_meld, tiles_at_fault, tiles_on
from games.engine.refusals import Fault, Refusal
from games.engine.rules import Rules
from games.engine.tiles import Tile, Tiles, without


@dataclass(frozen=True, slots=True)
class Position:
    """All that decides which plays a player has."""

    rules: Rules
    table: Table
    rack: Tiles
    opened: bool
    face_up_tiles: Tiles = ()

    @property
    def takes(self) -> tuple[Tile | None, ...]:
        """What a play may take from the row: nothing, or any one of its tiles."""
        return (None, *dict.fromkeys(self.face_up_tiles))

    def taking(self, tile: Tile | None) -> Self:
        """The position once that choice is made: the tile is on the rack, and the row is shut."""
        return replace(self, rack=(*self.rack, tile) if tile else self.rack, face_up_tiles=())

    def take_for(self, after: Table) -> Tile | None:
        """The face-up tile without which `after` cannot be laid, if there is one."""
        if not self.face_up_tiles:
            return None
        extra = without(tiles_on(after), tiles_on(self.table) + self.rack)
        return next((tile for tile in extra if tile in self.face_up_tiles), None)


def judge(position: Position, after: Table, take: Tile | None = None) -> tuple[Table, Tiles]:
    """The table as it is to be stored and the tiles played. Raises the first `Refusal`."""
    if take is None:
        return _judge_from_rack(position, after)
    if take not in position.face_up_tiles:
        raise Refusal(Fault.TILE_NOT_OFFERED, [take])
    table, played = _judge_from_rack(position.taking(take), after)
    if take not in played:
        raise Refusal(Fault.TAKE_NOT_PLAYED, [take])
    return table, played


def _judge_from_rack(position: Position, after: Table) -> tuple[Table, Tiles]:
    before, now = Counter(tiles_on(position.table)), Counter(tiles_on(after))
    played = now - before
    if foreign := played - Counter(position.rack):
        holders = (at for at, meld in enumerate(after) if foreign.keys() & meld)
        raise Refusal(Fault.TILE_NOT_YOURS, foreign.elements(), holders)
    if missing := before - now:
        raise Refusal(Fault.TABLE_TILE_MISSING, missing.elements())
    if not played:
        raise Refusal(Fault.NOTHING_PLAYED)
    readings = [read_meld(meld, position.rules.highest_number) for meld in after]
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
