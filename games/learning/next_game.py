"""Whether a child has outgrown their usual game."""

from accounts.models import Player, Preset
from games.engine import Edition, Rules
from games.learning.tallies import Tally
from games.log import store
from games.solver import Tactic

GAMES = 5
FOUND = 0.8
_NEXT = {Preset.FIRST_STEPS: Preset.BOX, Preset.BOX: Preset.BIG_BOX}
_REARRANGING = (Tactic.BORROW, Tactic.DIVIDE, Tactic.FREE_JOKER)


def next_game(child: Player) -> Preset | None:
    """The game to offer, once they find nearly all plain plays in their usual one unaided."""
    usual = Preset(child.default_game)
    following = _NEXT.get(usual)
    if following is None or f"offered-{following}" in child.milestones:
        return None
    latest = child.reviews.select_related("seat__game").order_by("-ended_at")[: 2 * GAMES]
    tallies = [
        review.tally
        for review in latest
        if _preset_of(store.current_state(review.seat.game).rules) is usual
    ][:GAMES]
    tally = Tally.of_games(tallies)
    shares = [tally.share(Tactic.ADD), tally.share(Tactic.LAY)]
    found, chances = sum(s.found for s in shares), sum(s.chances for s in shares)
    if len(tallies) < GAMES or not chances or found < FOUND * chances:
        return None
    rearranges = child.tactic_uses.filter(tactic__in=_REARRANGING).exists()
    return following if following is Preset.BOX or rearranges else None


def _preset_of(rules: Rules) -> Preset:
    if rules.goal:
        return Preset.TOGETHER if rules.together else Preset.FIRST_STEPS
    return Preset.BOX if rules.edition is Edition.REDUCED else Preset.BIG_BOX
