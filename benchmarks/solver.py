"""The solver beside the `rummikub-solver` package on HiGHS, and the coach's worst cases.

    pip install rummikub-solver highspy
    python -m benchmarks.solver [--alone]

The two take turns, a block of positions each, and are timed by the processor time that they use, so
that a busy machine slows both alike. The solver's caches fill while the positions are made, and
stay warm. `--alone` leaves the peer out.
"""

import argparse
import gc
import resource
import sys
import time
from dataclasses import replace
from statistics import fmean, quantiles

from benchmarks import positions
from games.coach import hint_for
from games.engine import Edition, Rules
from games.engine.melds import tiles_on
from games.engine.tiles import TILES
from games.solver import Tactic, explain, plays, solve

BLOCK = 50


class Peer:
    """Answers with the number of tiles. It arranges the table too, though not to keep melds."""

    def __init__(self):
        from rummikub_solver import MILPSolver, RuleSet, SolverMode

        self.mode = SolverMode.TILE_COUNT
        self.rules = {
            edition: RuleSet(numbers=10, repeats=edition.copies, solver_backend=MILPSolver.HIGHS)
            for edition in Edition
        }

    def __call__(self, position):
        rules = self.rules[position.rules.edition]
        theirs = dict(zip(TILES, rules.tiles, strict=True))
        game = rules.new_game()
        game.add_rack(*map(theirs.get, position.rack))
        if position.opened:
            game.add_table(*map(theirs.get, tiles_on(position.table)))
        found = rules.solve(game, self.mode)
        return len(found.tiles) if found else 0


def timed(work, cases):
    """The milliseconds and the answer for each case."""
    results = []
    for case in cases:
        start = time.process_time()
        answer = work(case)
        results.append(((time.process_time() - start) * 1000, answer))
    return results


def report(name, results):
    times = [spent for spent, _ in results]
    mean, p99 = fmean(times), quantiles(times, n=100, method="inclusive")[-1]
    print(f"  {name:<24} mean {mean:7.2f}   p99 {p99:7.1f}   worst {max(times):7.1f} ms")
    return mean


def compare(cases, peer):
    ours, theirs = [], []
    for first in range(0, len(cases), BLOCK):
        block = cases[first : first + BLOCK]
        ours += timed(lambda position: solve(position).tiles, block)
        theirs += timed(peer, block) if peer else []
    mean = report("solve", ours)
    if peer:
        ratio = report("rummikub-solver", theirs) / mean
        differ = sum(one[1] != other[1] for one, other in zip(ours, theirs, strict=True))
        print(f"  {ratio:.0f} times as fast; the counts differ on {differ}")


def coaching(cases):
    report("hint", timed(lambda position: hint_for(position, 3), cases))
    hard = [replace(position, rack=hard_tiles(position)) for position in cases]
    report("hint, no easy tile", timed(lambda position: hint_for(position, 3), hard))
    house_rule = Rules(Edition.EXTENDED, table_on_opening=True)
    openings = [replace(position, rules=house_rule, opened=False) for position in cases]
    report("solve, table_on_opening", timed(solve, openings))
    turns = [(position.table, relaid(position)) for position in cases]
    report("explain, table relaid", timed(lambda turn: explain(*turn), turns))


def hard_tiles(position):
    def is_easy(tile):
        return any(any(plays(position.table, (tile,), tactic)) for tactic in Tactic)

    return tuple(tile for tile in position.rack if not is_easy(tile))


def relaid(position):
    """The largest play, with no regard for the melds that were there."""
    return solve(replace(position, table=(), rack=tiles_on(solve(position).after))).after


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--alone", action="store_true")
    peer = None if parser.parse_args().alone else Peer()
    gc.freeze()  # or collections of the peer's many modules are charged to whichever runs next
    for name, cases in [
        ("recorded positions", positions.recorded),
        ("racks of 40 to 73 tiles", lambda: list(positions.large_racks(500))),
        ("full extended tables", lambda: list(positions.full_tables(500))),
    ]:
        made = cases()
        print(f"{len(made)} {name}")
        compare(made, peer)
        if not peer:
            coaching(made)
    if not peer:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"peak memory {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB")


if __name__ == "__main__":
    main()
