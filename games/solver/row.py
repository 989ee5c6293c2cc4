"""Which face-up tile is worth taking instead of a blind draw."""

from games.engine import Position
from games.engine.melds import SHORTEST_MELD
from games.engine.tiles import JOKER, Tile, Tiles
from games.solver.bits import possible_melds, tile_bits


def useful_take(position: Position) -> Tile | None:
    """The face-up tile that brings the rack nearest to a new meld, or None if none helps."""
    if JOKER in position.face_up_tiles:
        return JOKER
    return max(position.takes, key=lambda tile: _prospects(position.taking(tile).rack))


def _prospects(rack: Tiles) -> tuple[int, int]:
    """The rack's melds of three, and its pairs that one more tile would make into one."""
    once, twice, _ = tile_bits(rack)
    trios = [
        missing
        for tiles, missing in possible_melds((once, twice, 1))
        if tiles.bit_count() + missing == SHORTEST_MELD
    ]
    return trios.count(0), trios.count(1)
