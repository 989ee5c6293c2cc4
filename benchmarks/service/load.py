"""Live games with many sockets open: `python -m benchmarks.service.load MODE`.

It first holds a steady rate, timing each move from its request until the other player has it, and
counting updates that any socket missed. Then it plays flat out, to find where the rate saturates.
"""

import argparse
import asyncio
import json
import resource
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory

from benchmarks.service.simulated_app import new_session, new_tables
from benchmarks.service.usage import peak_megabytes, processor_seconds
from tests.harness.cluster import cluster
from tests.harness.service import Server
from tests.harness.stores import Postgres, Redis


async def measure(servers, parts, options):
    print("MB before the sockets", [peak_megabytes(server) for server in servers])
    chance, each = Random(0), options.sockets // (2 * options.games)
    async with new_session() as session:
        tables = await new_tables(options.games, servers, session, sockets=each)
        for table in tables:
            await table.start_game()
            table.playing = True
        for name, seconds, every in [("steady", options.seconds, 4), ("flat out", 20, 0)]:
            before = used_by(parts)
            await asyncio.gather(
                *(t.play(seconds, every, chance.uniform(0, every)) for t in tables)
            )
            used = used_by(parts) - before
            await asyncio.sleep(2)  # for the last updates to arrive
            figures = figures_of(tables, seconds, used)
            figures["web peak MB"] = [peak_megabytes(server) for server in servers]
            print(name, json.dumps(figures), flush=True)
            for table in tables:
                table.moves.clear()
                table.delays.clear()


def figures_of(tables, seconds, used):
    moves = sum(len(table.moves) for table in tables)
    cuts = quantiles((delay for table in tables for delay in table.delays), n=100)
    apps = [(table, app) for table in tables for app in table.apps]
    return {
        "moves a second": round(moves / seconds, 1),
        "p50 ms": round(1000 * cuts[49], 1),
        "p99 ms": round(1000 * cuts[98], 1),
        "errors": sum((table.errors for table in tables), Counter()),
        "updates": sum(len(table.moves) * len(app.received) for table, app in apps),
        "missed": sum(len(table.moves - got) for table, app in apps for got in app.received),
        "sockets open": sum(not task.done() for _, app in apps for task in app.listeners),
        "processor ms a move": {part: round(1000 * used[part] / moves, 1) for part in used},
    }


def used_by(parts):
    used = Counter()
    for name, part in parts:
        used[name] += processor_seconds(part)
    return used


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["embedded", "cluster"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--sockets", type=int, default=2000)
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    with ExitStack() as running:
        folder = Path(running.enter_context(TemporaryDirectory()))
        if options.mode == "embedded":
            servers, parts = [running.enter_context(Server(folder))], []
        else:
            postgres = running.enter_context(Postgres())
            redis = running.enter_context(Redis(folder))
            servers, worker = running.enter_context(cluster(folder, postgres.url(), redis.url))
            parts = [("PostgreSQL", postgres), ("Redis", redis), ("worker", worker)]
        parts += [("web", server) for server in servers]
        asyncio.run(measure(servers, parts, options))


if __name__ == "__main__":
    main()
