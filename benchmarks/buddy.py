"""How often simulated players, from chick's to fox's strength, beat buddy: at first, and later.

python -m benchmarks.buddy [--games N]
"""

import argparse
from itertools import islice
from statistics import fmean

from benchmarks.beginners import against_buddy
from games.bots import Level, Skill, simulated_player, skill_of
from games.bots.arena import contest, interval, score_of
from games.engine import Edition, Rules

PLAYERS = {
    "chick": skill_of(Level.CHICK),
    "adds well, lays badly": Skill(add=0.9, lay=0.4),
    "bunny": skill_of(Level.BUNNY),
    "borrows sometimes": Skill(add=1, lay=1, borrow=0.4),
    "fox": skill_of(Level.FOX),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=240)
    games = parser.parse_args().games
    for edition in Edition:
        for name, skill in PLAYERS.items():
            outcomes = islice(contest([skill, Level.BUDDY], Rules(edition), seed=0), games)
            won = sum(outcome.scores[0] for outcome in outcomes)
            low, high = interval(won, games)
            first = against_buddy(simulated_player(skill), Rules(edition), games)
            at_first = fmean(score_of(state, 0) for state, _ in first)
            later = f"{won / games:.1%} ({low:.1%} to {high:.1%})"
            print(f"{edition:<10}{name:<24}first 12: {at_first:.1%}, later: {later}", flush=True)


if __name__ == "__main__":
    main()
