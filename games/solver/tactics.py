"""The five ways to get a tile on to the table."""

from enum import StrEnum


class Tactic(StrEnum):
    """In order of difficulty. Compare by `difficulty`: the names themselves sort as text."""

    ADD = "add"
    LAY = "lay"
    BORROW = "borrow"
    DIVIDE = "divide"
    FREE_JOKER = "free_joker"

    @property
    def difficulty(self) -> int:
        return _DIFFICULTY[self]


_DIFFICULTY = {tactic: rank for rank, tactic in enumerate(Tactic)}


def hardest(*tactics: Tactic) -> Tactic:
    return max(tactics, key=_DIFFICULTY.__getitem__)
