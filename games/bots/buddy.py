"""How strongly buddy plays: settled between games, never during one."""

from collections.abc import Sequence
from statistics import fmean

BUDDY_MEMORY = 12
STARTING_STRENGTH = 0.25

_PERSONS_SHARE = 0.525
_GAIN = 0.5


def buddy_strength(history: Sequence[tuple[float, float]]) -> float:
    """The strength, from 0 to 1, against which a person should win just over half of their games.

    `history` is their games against buddy, oldest first: its strength then, and their score
    (1 for a win, 0.5 for a shared one, 0 for a loss). Like a performance rating, the answer is the
    mean strength faced, moved up or down by how the person fared against it.
    """
    recent = history[-BUDDY_MEMORY:]
    if not recent:
        return STARTING_STRENGTH
    strengths, scores = zip(*recent, strict=True)
    # Dividing by one more than the number of games keeps the first result from swinging it too far.
    surplus = (sum(scores) - _PERSONS_SHARE * len(recent)) / (len(recent) + 1)
    return min(max(fmean(strengths) + _GAIN * float(surplus), 0.0), 1.0)
