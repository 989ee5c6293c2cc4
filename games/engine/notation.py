"""Reading tiles and positions as people and other programs write them."""

import re
from collections import Counter
from collections.abc import Mapping

from games.engine.melds import Table, read_meld, tiles_on
from games.engine.rules import Position, Rules
from games.engine.tiles import TILES, Edition, Tile, Tiles

# Above the 82 tiles of a box, so that a near miss is told which rule it broke.
MOST_TILES = 200


class Malformed(ValueError):
    """Input that is no tile, table or possible position, as opposed to an illegal move."""


def parse_tile(written: object) -> Tile:
    tile = written.strip().lower() if isinstance(written, str) else None
    if tile is None or tile not in TILES:
        raise Malformed(f"unknown tile {written!r:.20}: tiles are r1 to r10, g, b, y alike, and j")
    return tile


def parse_tiles(written: object) -> Tiles:
    """Tiles from a list, or from text such as "r8 b8 y8"."""
    tiles = written.split() if isinstance(written, str) else written
    if not isinstance(tiles, list | tuple):
        raise Malformed(f"expected a list of tiles, not {written!r:.20}")
    _limit(len(tiles))
    return tuple(parse_tile(tile) for tile in tiles)


def parse_table(written: object) -> Table:
    """Melds from a list of lists, or from text such as "r8 b8 y8, g1 g2 g3"."""
    melds = re.findall(r"[^,\s][^,]*", written) if isinstance(written, str) else written
    if not isinstance(melds, list | tuple):
        raise Malformed(f"expected a list of melds, not {written!r:.20}")
    _limit(len(melds))
    table = tuple(parse_tiles(meld) for meld in melds)
    _limit(len(tiles_on(table)))
    return table


def parse_position(written: Mapping[str, object]) -> Position:
    """A position that could arise in a game, from `{edition, table, rack, opened}`."""
    if missing := [key for key in ("edition", "table", "rack", "opened") if key not in written]:
        raise Malformed(f"missing {', '.join(missing)}")
    rules = Rules(_parse_edition(written["edition"]), _parse_flag(written, "table_on_opening"))
    table, rack = parse_table(written["table"]), parse_tiles(written["rack"])
    box = Counter(rules.edition.tiles)
    for tile, count in Counter(tiles_on(table) + rack).items():
        if count > box[tile]:
            raise Malformed(f"too many copies of {tile}: {count} of this edition's {box[tile]}")
    for meld in table:
        if read_meld(meld) is None:
            raise Malformed(f"illegal table: [{' '.join(meld)}] is neither a group nor a sequence")
    return Position(rules, table, rack, _parse_flag(written, "opened"))


def _parse_edition(written: object) -> Edition:
    try:
        return Edition(str(written).strip().lower())
    except ValueError:
        raise Malformed(f"unknown edition {written!r:.20}: use reduced or extended") from None


def _parse_flag(written: Mapping[str, object], key: str) -> bool:
    flag = written.get(key, False)
    if not isinstance(flag, bool):
        raise Malformed(f"{key} must be true or false, not {flag!r:.20}")
    return flag


def _limit(count: int) -> None:
    if count > MOST_TILES:
        raise Malformed(f"more than {MOST_TILES} tiles")
