"""Two bots play each deal twice, with their seats swapped, so that luck cancels out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from math import sqrt
from random import Random
from statistics import NormalDist
from typing import TypeAlias

from games.bots import (
    BUDDY_MEMORY,
    Level,
    Player,
    Skill,
    buddy_strength,
    choose_move,
    simulate,
    simulated_player,
)
from games.coach import hint, should_nudge
from games.engine import Move, Play, Rules, State, View
from games.engine.events import Ending

Side: TypeAlias = Level | Skill

# Buddy's first games are played but not counted.
WARM_UP_GAMES = BUDDY_MEMORY


@dataclass(frozen=True, slots=True)
class Outcome:
    """One game. `scores` are in the order of the sides, with half each for a shared win."""

    scores: tuple[float, ...]
    blocked: bool


def contest(sides: Sequence[Side], rules: Rules, seed: int, nudge: int = 0) -> Iterator[Outcome]:
    """Games without end. On `nudge` percent of their overlooked plays, both follow the coach."""
    histories: list[list[tuple[float, float]]] = [[] for _ in sides]
    for game in count(-WARM_UP_GAMES if Level.BUDDY in sides else 0):
        pair, swapped = divmod(game, 2)
        deal = f"{seed} {pair}"
        strengths = [buddy_strength(history) for history in histories]
        players = [partial(coached, bot, nudge, deal) for bot in map(_player, sides, strengths)]
        state, _ = simulate(rules, players[::-1] if swapped else players, Random(deal))
        scores = [score_of(state, seat) for seat in (swapped, 1 - swapped)]
        for history, strength, score in zip(histories, strengths, scores, strict=True):
            history.append((strength, 1 - score))
        if game >= 0:
            yield Outcome(tuple(scores), blocked=state.ending is Ending.BLOCKED)


def score_of(state: State, seat: int) -> float:
    return 1 / len(state.winners) if seat in state.winners else 0


def _player(side: Side, strength: float) -> Player:
    if isinstance(side, Skill):
        return simulated_player(side)
    return partial(choose_move, level=side, strength=strength)


def coached(player: Player, nudge: int, deal: str, view: View) -> Move:
    """The move of a player who follows the whole hint whenever they are nudged."""
    move = player(view)
    if isinstance(move, Play) or not should_nudge(view, nudge, deal):
        return move
    advice = hint(view, 3)
    return Play(advice.table, advice.take) if advice.table else move


def interval(successes: float, games: float) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a share of the games."""
    z = NormalDist().inv_cdf(0.975)
    middle = successes + z**2 / 2
    spread = z * sqrt(successes * (games - successes) / games + z**2 / 4)
    low, high = (middle - spread) / (games + z**2), (middle + spread) / (games + z**2)
    return abs(round(low, 4)), round(high, 4)
