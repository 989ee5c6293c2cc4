"""Live games with many sockets open: `python -m benchmarks.service.load MODE`.

It first holds a steady rate, timing each move from its request to the other player's socket and
counting updates that any socket missed. Then it plays flat out, to find where the rate saturates.
"""

import argparse
import asyncio
import json
import resource
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from uuid import uuid4

import aiohttp
import psutil

from tests.harness.client import suggested_move
from tests.harness.cluster import cluster
from tests.harness.service import Server
from tests.harness.stores import Postgres, Redis


class Table:
    """One simulated family: two people who play each other, each with many sockets open."""

    def __init__(self, people, urls, session, errors):
        self.people, self.urls, self.session, self.errors = people, urls, session, errors
        self.game, self.turn, self.asked = None, None, {}
        self.sent, self.heard, self.listeners = set(), [], []

    def headers(self, seat):
        cookies = self.people[seat].http.cookies
        jar = "; ".join(f"{name}={value}" for name, value in cookies.items())
        return {"Cookie": jar, "X-CSRFToken": cookies["csrftoken"], "Idempotency-Key": uuid4().hex}

    def url(self, seat):
        """With two web processes, every update has to cross from one to the other."""
        return self.urls[seat % len(self.urls)]

    async def call(self, seat, method, path, body=None):
        address = f"{self.url(seat)}/api/v1{path}"
        async with self.session.request(
            method, address, json=body, headers=self.headers(seat)
        ) as r:
            assert r.ok, await r.text()
            return await r.json()

    async def open_sockets(self, count):
        for number in range(count):
            seat = number % 2
            address = f"{self.url(seat)}/ws/v1/updates"
            socket = await self.session.ws_connect(address, headers=self.headers(seat))
            self.heard.append(set())
            self.listeners.append(asyncio.create_task(self.listen(socket, seat, self.heard[-1])))

    async def listen(self, socket, seat, heard):
        async for message in socket:
            view = json.loads(message.data)["game"]
            heard.add((view["id"], view["version"]))
            mover, version, since, delays = self.asked.get(view["id"], (seat, 0, 0, None))
            if mover != seat and view["version"] > version:
                delays.append(time.perf_counter() - since)

    async def move(self, delays):
        if self.turn is None:
            seats = [{"player": person.id} for person in self.people]
            view = await self.call(0, "POST", "/games", {"edition": "extended", "seats": seats})
            self.game, self.turn = view["id"], view["turn"]
        # As the app does, the player fetches the game before moving.
        move = suggested_move(await self.call(self.turn, "GET", f"/games/{self.game}"), "bunny")
        self.asked[self.game] = self.turn, move["version"], time.perf_counter(), delays
        view = await self.call(self.turn, "POST", f"/games/{self.game}/moves", move)
        self.sent.add((self.game, view["version"]))
        self.turn = view["turn"]

    async def play(self, seconds, every, start, delays):
        """The number of moves made."""
        began, moves = time.monotonic(), 0
        while max(due := began + start + moves * every, time.monotonic()) < began + seconds:
            await asyncio.sleep(due - time.monotonic())
            try:
                await self.move(delays)
            except (AssertionError, aiohttp.ClientError) as error:
                self.errors[f"error: {error!r:.100}"] += 1
            moves += 1
        return moves


async def measure(families, servers, parts, options):
    errors, chance = Counter(), Random(0)
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(
        connector=connector, cookie_jar=aiohttp.DummyCookieJar()
    ) as web:
        tables = [
            Table(people, [server.url for server in servers], web, errors) for people in families
        ]
        for table in tables:
            await table.open_sockets(options.sockets // len(tables))
        for name, seconds, every in [("steady", options.seconds, 4), ("flat out", 30, 0)]:
            delays, before = [], processor_seconds(parts)
            playing = (t.play(seconds, every, chance.uniform(0, every), delays) for t in tables)
            moves = sum(await asyncio.gather(*playing))
            used = processor_seconds(parts) - before
            await asyncio.sleep(5)
            cuts = quantiles(delays, n=100)
            figures = {
                "moves a second": round(moves / seconds, 1),
                "p50 ms": round(1000 * cuts[49], 1),
                "p99 ms": round(1000 * cuts[98], 1),
                "errors": dict(errors),
                "updates": sum(len(t.sent) * len(t.heard) for t in tables),
                "missed": sum(len(t.sent - heard) for t in tables for heard in t.heard),
                "sockets open": sum(not each.done() for t in tables for each in t.listeners),
                "processor ms a move": {part: round(1000 * used[part] / moves, 1) for part in used},
                "web peak MB": [peak_megabytes(server) for server in servers],
            }
            print(name, json.dumps(figures), flush=True)


def processor_seconds(parts):
    """By part. PostgreSQL works in children, whose time passes to their parent when they end."""
    used = Counter({"simulated players": time.process_time()})
    for name, part in parts:
        parent = psutil.Process(part.process.pid)
        for process in (parent, *parent.children()):
            with suppress(psutil.NoSuchProcess):
                used[name] += sum(process.cpu_times()[:4])
    return used


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) // 1024


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["embedded", "cluster"])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--sockets", type=int, default=2000)
    parser.add_argument("--seconds", type=int, default=300)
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
        families = (servers[0].family() for _ in range(options.games))
        people = [(family.parent, family.relative) for family in families]
        print("MB before the sockets", [peak_megabytes(server) for server in servers])
        asyncio.run(measure(people, servers, parts, options))


if __name__ == "__main__":
    main()
