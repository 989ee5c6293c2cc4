"""The gentle word before a child draws, takes or passes with a play in hand."""

from random import Random

from games.engine import View
from games.engine.tiles import Tile
from games.solver import solve, useful_take


def should_nudge(view: View, percent: int, seed: str) -> bool:
    """True on `percent` of the turns that have a play. Asking again changes nothing."""
    return _is_due(view, percent, seed) and solve(view.position).tiles > 0


def suggested_take(view: View, percent: int, seed: str) -> Tile | None:
    """On `percent` of the turns that have no play, a face-up tile that beats a blind draw."""
    if view.face_up_tiles and _is_due(view, percent, seed) and not solve(view.position).tiles:
        return useful_take(view.position)
    return None


def _is_due(view: View, percent: int, seed: str) -> bool:
    return Random(f"{seed} {view.version}").randrange(100) < percent
