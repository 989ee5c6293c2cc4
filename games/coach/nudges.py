"""The gentle word before a child draws or passes with a play in hand."""

from random import Random

from games.engine import View
from games.solver import solve


def should_nudge(view: View, percent: int, seed: str) -> bool:
    """True on `percent` of the turns that have a play. Asking again changes nothing."""
    due = Random(f"{seed} {view.version}").randrange(100) < percent
    return due and solve(view.position).tiles > 0
