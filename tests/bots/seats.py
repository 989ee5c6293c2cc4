"""A position as the seat on turn sees it."""

from games.engine import State, view
from games.engine.state import Hand


def seated(position, *, pile=("y10",), version=3):
    hands = (Hand(position.rack, position.opened), Hand(("b10",)))
    return view(State(version, position.rules, hands, pile, position.table, turn=0), 0)
