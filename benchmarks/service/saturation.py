"""Moves a second in one process, against release 1.0: `python -m benchmarks.service.saturation`.

Each server is played flat out by simulations of its own app. They take turns, so that a busy
machine slows both.
"""

import argparse
import asyncio
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.service.release import released_command
from benchmarks.service.simulated_app import App, ReleasedApp, new_session, new_tables
from benchmarks.service.usage import processor_seconds
from tests.harness.service import Server


async def compare(sides, options):
    async with new_session() as session:
        tables = {
            name: await new_tables(options.games, [server], session, app)
            for name, (server, app) in sides.items()
        }
        elapsed, used = Counter(), Counter()
        for _ in range(options.rounds):
            for name, (server, _) in sides.items():
                elapsed[name] -= time.monotonic()
                used[name] -= processor_seconds(server)
                await asyncio.gather(*(table.play(options.seconds) for table in tables[name]))
                elapsed[name] += time.monotonic()
                used[name] += processor_seconds(server)

    print("| Server and app | Moves a second | Processor ms a move | Requests a move | Errors |")
    rates, costs = [], []
    for name in sides:
        moves = sum(len(table.moves) for table in tables[name])
        requests = sum(app.requests for table in tables[name] for app in table.apps)
        errors = sum((table.errors for table in tables[name]), Counter())
        rates.append(moves / elapsed[name])
        costs.append(1000 * used[name] / moves)
        figures = f"{rates[-1]:.1f} | {costs[-1]:.1f} | {requests / moves:.2f}"
        print(f"| {name} | {figures} | {dict(errors) or 0} |")
    print(f"{rates[1] / rates[0]:.2f} times the rate, {costs[0] / costs[1]:.2f} by processor time")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--seconds", type=int, default=10, help="of each side in each round")
    options = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder, "old"), released_command(Path(folder))) as old,
        Server(Path(folder, "new")) as new,
    ):
        asyncio.run(compare({"1.0": (old, ReleasedApp), "today's": (new, App)}, options))


if __name__ == "__main__":
    main()
