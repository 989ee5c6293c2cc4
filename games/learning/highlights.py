"""What a finale shows: each seat's best play, and one play that a child missed."""

from dataclasses import dataclass

from accounts.models import Player
from games.engine.events import MeldsCommitted
from games.engine.melds import Table
from games.engine.tiles import Tiles
from games.learning import puzzles, reviewing
from games.log import store
from games.log.store import Match
from games.models import Puzzle
from games.solver import Step, Tactic, explain, headline


@dataclass(frozen=True, slots=True)
class BestPlay:
    """A seat's play with the hardest tactic and, among those, the most tiles."""

    seat: int
    version: int
    tactic: Tactic
    played: Tiles
    before: Table
    steps: tuple[Step, ...]


def best_plays(match: Match) -> list[BestPlay]:
    """One for each seat that laid a tile. Plays made with a hint count too."""
    plays = []
    for moment in store.history(match.game):
        if isinstance(event := moment.event, MeldsCommitted):
            before, version = moment.before.table, moment.after.version
            steps = explain(before, event.table)
            plays.append(
                BestPlay(event.seat, version, headline(steps), event.played, before, steps)
            )
    plays.sort(key=lambda play: (play.seat, play.tactic.difficulty, len(play.played)))
    return list({play.seat: play for play in plays}.values())


def easiest_miss(match: Match, player: Player) -> Puzzle | None:
    """The easiest of this game's puzzles that the player has not yet tried."""
    if not (player.is_child and match.seat_of(player)):
        return None
    if match.game.review_due_at:  # the finale comes before the worker's review
        reviewing.review(match.game.pk)
    untried = player.puzzles.filter(game=match.game, tried=False)
    one_step = untried.filter(effort__lt=puzzles.MULTI_STEP_EFFORT).order_by("effort", "version")
    return min(one_step, key=lambda puzzle: Tactic(puzzle.tactic).difficulty, default=None)
