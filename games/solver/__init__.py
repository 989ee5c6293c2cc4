"""What can be played from a position, and what a turn did. Pure; see docs/bots.md."""

from games.solver.largest import Solution, solve
from games.solver.plays import plays
from games.solver.row import useful_take
from games.solver.simplest import simplest_play
from games.solver.steps import Step, explain, headline
from games.solver.tactics import Tactic

__all__ = [
    "Solution",
    "Step",
    "Tactic",
    "explain",
    "headline",
    "plays",
    "simplest_play",
    "solve",
    "useful_take",
]
