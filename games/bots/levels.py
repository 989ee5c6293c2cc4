"""How well a bot plays: a level is a set of chances of noticing things."""

from dataclasses import astuple, dataclass, replace
from enum import StrEnum
from typing import Self

from games.bots.buddy import STARTING_STRENGTH
from games.solver import Tactic


class Level(StrEnum):
    """The four fixed levels, weakest first, and `buddy`, who keeps pace with the people."""

    CHICK = "chick"
    BUNNY = "bunny"
    FOX = "fox"
    OWL = "owl"
    BUDDY = "buddy"


@dataclass(frozen=True, slots=True)
class Skill:
    """The chance, on each look, of noticing each tactic, and on each turn of seeing everything.

    `take` is the chance, with no play in sight, of looking in the row before drawing blind.
    """

    add: float = 0
    lay: float = 0
    borrow: float = 0
    divide: float = 0
    free_joker: float = 0
    everything: float = 0
    take: float = 0

    def notices(self, tactic: Tactic) -> float:
        return float(getattr(self, tactic))

    def learn(self, tactic: Tactic, chance: float = 1) -> Self:
        """This skill, noticing `tactic` with a new `chance`."""
        return replace(self, **{tactic.value: chance})


_FIXED = {
    Level.CHICK: Skill(add=0.35, lay=0.6),
    Level.BUNNY: Skill(add=1, lay=1, take=1),
    Level.FOX: Skill(add=1, lay=1, borrow=1, divide=1, free_joker=1, take=1),
    Level.OWL: Skill(add=1, lay=1, borrow=1, divide=1, free_joker=1, everything=1, take=1),
}
# Buddy's range starts below chick, so that the youngest can win their half too.
_BUDDY_SCALE = (Skill(add=0.1, lay=0.25), *_FIXED.values())


def skill_of(level: Level, strength: float | None = None) -> Skill:
    """Buddy's `strength` runs from 0 through chick (0.25), bunny and fox to owl (1)."""
    if level in _FIXED:
        return _FIXED[level]
    strength = STARTING_STRENGTH if strength is None else min(max(strength, 0), 1)
    point = strength * (len(_BUDDY_SCALE) - 1)
    step = min(int(point), len(_BUDDY_SCALE) - 2)
    between = zip(astuple(_BUDDY_SCALE[step]), astuple(_BUDDY_SCALE[step + 1]), strict=True)
    return Skill(*(low + (high - low) * (point - step) for low, high in between))
