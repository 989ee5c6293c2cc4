"""Whole games between simulated players, refereed by the engine."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeAlias

from games.bots.levels import Skill
from games.bots.moves import move_with
from games.engine import Move, Rules, State, View, deal, decide, replay, view
from games.engine.events import Event

Player: TypeAlias = Callable[[View], Move]


def simulated_player(skill: Skill) -> Player:
    """A player of any skill. For one who learns, seat `skill.learn(tactic)` in later games."""
    return partial(move_with, skill)


def simulate(rules: Rules, players: Sequence[Player], chance: Random) -> tuple[State, list[Event]]:
    """The last state and the log of one game. `chance` is used for the deal alone."""
    log = list(deal(rules, len(players), chance))
    state = replay(log)
    while (seat := state.turn) is not None:
        events = decide(state, seat, players[seat](view(state, seat)))
        state = replay(events, state)
        log += events
    return state, log
