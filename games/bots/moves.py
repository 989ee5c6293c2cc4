"""A bot's turn. It is given only a seat's view, so it cannot see a hidden tile."""

from random import Random

from games.bots.levels import Level, Skill, skill_of
from games.engine import Draw, Move, Pass, Play, Position, Refusal, View, judge
from games.engine.melds import Table, tiles_on
from games.engine.tiles import JOKER, without
from games.solver import Tactic, plays, solve

# Whole melds come first: a tile added to the table might have been one of their three.
_PLAIN = (Tactic.LAY, Tactic.ADD)
_REARRANGING = (Tactic.BORROW, Tactic.DIVIDE, Tactic.FREE_JOKER)


def choose_move(view: View, level: Level, strength: float | None = None) -> Move:
    """The move of a bot of this level, always the same for one view. `strength` is buddy's."""
    return move_with(skill_of(level, strength), view)


def plain_move(view: View) -> Move:
    """A move that needs no thought and is always legal: draw, or pass if the pile is empty."""
    return Draw() if view.pile else Pass()


def move_with(skill: Skill, view: View) -> Move:
    """Plays all that a player of this skill notices, and draws only on noticing nothing."""
    position = view.position
    chance = Random(f"{view.version} {sorted(position.rack)} {position.table}")
    if chance.random() < skill.everything:
        table = solve(position).after
    else:
        table = _step_by_step(position, skill, chance)
    return plain_move(view) if table == position.table else Play(table)


def _step_by_step(position: Position, skill: Skill, chance: Random) -> Table:
    """Lays and adds for as long as it notices how, and rearranges the table at most once."""
    table = position.table
    looking_for: tuple[Tactic, ...] = _PLAIN + _REARRANGING
    while True:
        for tactic in looking_for:
            if chance.random() < skill.notices(tactic) and (seen := _seen(position, table, tactic)):
                table = max(seen, key=_worth)
                looking_for = _PLAIN if tactic in _REARRANGING else looking_for
                break
        else:
            return table


def _seen(position: Position, table: Table, tactic: Tactic) -> list[Table]:
    """The tables that `tactic` leads to from `table`, which is part way through the turn."""
    if not position.opened and table == position.table and tactic is not Tactic.LAY:
        return []
    rack = without(position.rack + tiles_on(position.table), tiles_on(table))
    found = plays(table, rack, tactic)
    return [after for after in found if position.opened or _is_legal(position, after)]


def _is_legal(position: Position, after: Table) -> bool:
    try:
        judge(position, after)
    except Refusal:
        return False
    return True


def _worth(table: Table) -> tuple[int, int]:
    """Jokers are spent last, and otherwise more tiles are better."""
    tiles = tiles_on(table)
    return -tiles.count(JOKER), len(tiles)
