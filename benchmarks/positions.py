"""The positions that the solver is timed on. Nothing here needs Django."""

import json
from pathlib import Path
from random import Random

from games.engine import Edition, Position, Rules, parse_position
from games.engine.melds import tiles_on
from games.engine.tiles import without
from games.solver import solve

RECORDED = Path(__file__).parents[1] / "tests/cases/positions.jsonl"
RULES = Rules(Edition.EXTENDED)


def recorded():
    return [parse_position(json.loads(line)) for line in RECORDED.read_text().splitlines()]


def large_racks(count, seed=0):
    """Racks of 40 to 73 tiles, the most that a player can hold, beside what else makes melds."""
    chance = Random(seed)
    for _ in range(count):
        box = chance.sample(RULES.edition.tiles, 82)
        size = chance.randint(40, 73)
        yield Position(RULES, _table_from(box[size:]), tuple(box[:size]), opened=True)


def full_tables(count, seed=0):
    """Tables of about 45 to 80 tiles, with up to 25 of the other tiles on the rack."""
    chance = Random(seed)
    for _ in range(count):
        box = chance.sample(RULES.edition.tiles, 82)
        table = _table_from(box[: chance.randint(50, 80)])
        rack = without(box, tiles_on(table))[: chance.randint(1, 25)]
        yield Position(RULES, table, rack, opened=True)


def _table_from(tiles):
    return solve(Position(RULES, (), tuple(tiles), opened=True)).after
