"""The rules as pure functions over immutable values: no Django, clock or global randomness.

`deal` starts a log, `decide` extends it, `replay` folds it into a `State`, and `view` says what a
seat may see of that. The names below are the package's public ones; see docs/api.md.
"""

from games.engine.commands import Draw, Move, Pass, Play, Take, decide
from games.engine.dealing import deal
from games.engine.judging import Position, judge
from games.engine.notation import parse_position, parse_table
from games.engine.refusals import Fault, Malformed, Refusal
from games.engine.rules import Rules
from games.engine.state import State, evolve, replay
from games.engine.tiles import Edition
from games.engine.views import View, view

__all__ = [
    "Draw",
    "Edition",
    "Fault",
    "Malformed",
    "Move",
    "Pass",
    "Play",
    "Position",
    "Refusal",
    "Rules",
    "State",
    "Take",
    "View",
    "deal",
    "decide",
    "evolve",
    "judge",
    "parse_position",
    "parse_table",
    "replay",
    "view",
]
