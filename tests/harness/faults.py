"""Simulated families play on while the service is killed under them. Then the logs are audited."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random
from threading import Event
from uuid import uuid4

import httpx

from tests.harness.client import suggested_move
from tests.harness.cluster import cluster, moved_to
from tests.harness.processes import eventually
from tests.harness.service import Server
from tests.harness.stores import Postgres, Redis

FAMILIES = 4
EVENT_OF = {"play": "melds_committed", "draw": "tile_drawn", "pass": "turn_passed"}


class Player:
    """Plays game after game against two bots, and remembers each move that was acknowledged."""

    def __init__(self, servers, chance):
        parent = servers[0].family().parent
        self.routes = [moved_to(server, parent) for server in servers]
        self.chance, self.acknowledged, self.statuses = chance, [], Counter()

    def send(self, method, path, **body):
        """As the app does: the same request again, until there is an answer."""

        def attempt():
            try:
                response = self.chance.choice(self.routes).request(method, path, **body)
            except httpx.TransportError:
                self.statuses["cut"] += 1
                return None
            self.statuses[response.status_code] += 1
            assert response.is_success or response.status_code == 503, response.text
            return response.is_success and response.json()

        return eventually(attempt, f"an answer to {path}")

    def play(self, enough):
        while games := self.running_games() or (not enough.is_set() and [self.new_game()]):
            self.finish(games[0])

    def running_games(self):
        games = self.send("get", "/games")["results"]
        return [view["id"] for view in games if view["status"] == "playing"]

    def new_game(self):
        seats = [{"player": self.routes[0].id}, {"bot": "bunny"}, {"bot": "fox"}]
        edition = self.chance.choice(["reduced", "extended"])
        return self.send("post", "/games", edition=edition, seats=seats)["id"]

    def finish(self, game):
        def own_turn_or_end():
            view = self.send("get", f"/games/{game}")
            return view["turn"] in (0, None) and view

        while (view := eventually(own_turn_or_end, f"the bots of game {game}"))["turn"] == 0:
            move, key = suggested_move(view, "bunny"), {"Idempotency-Key": uuid4().hex}
            for _ in range(self.chance.choice([1, 1, 2])):
                self.send("post", f"/games/{game}/moves", headers=key, **move)
            self.acknowledged.append((game, move["version"] + 1, EVENT_OF[move["type"]]))

    def audit(self):
        """The number of games, each of which must hold exactly the acknowledged moves."""
        games, path = [], "/games"
        while path:
            page = self.routes[0].ok("get", path)
            games, path = games + page["results"], page["next"]
        logged = [
            (view["id"], event["version"], event["type"])
            for view in games
            for event in self.send("get", f"/games/{view['id']}/events")["results"]
            if event.get("seat") == 0
        ]
        assert sorted(logged) == sorted(self.acknowledged)
        assert {view["status"] for view in games} == {"finished"}
        return len(games)


def run(folder, mode, kills, seed):
    """`mode` is "embedded" or "cluster". Returns counts. A broken promise raises."""
    chance, enough, counts = Random(seed), Event(), Counter()
    with ExitStack() as running:
        servers, faults = _start(folder, mode, running)
        players = [Player(servers, Random(chance.random())) for _ in range(FAMILIES)]
        pool = running.enter_context(ThreadPoolExecutor(FAMILIES))
        running.callback(enough.set)
        playing = [pool.submit(player.play, enough) for player in players]

        def everybody_moves():
            before = [len(player.acknowledged) for player in players]

            def moved():
                for stopped in filter(lambda future: future.done(), playing):
                    stopped.result()
                return all(len(p.acknowledged) > n for p, n in zip(players, before, strict=True))

            eventually(moved, "every game to move on")

        while counts["server"] + counts["worker"] < kills:
            for name in chance.sample(sorted(faults), len(faults)):
                everybody_moves()
                time.sleep(chance.uniform(0, 0.2))
                chance.choice(faults[name])()
                counts[name] += 1
        enough.set()
        for future in playing:
            future.result()
        games = sum(player.audit() for player in players)
        verified = servers[0].rummy("verify")
        assert verified.returncode == 0, verified.stdout + verified.stderr
    moves = sum(len(player.acknowledged) for player in players)
    answers = sum((player.statuses for player in players), Counter())
    return {"faults": dict(counts), "games": games, "moves": moves, "answers": dict(answers)}


def _start(folder, mode, running):
    if mode == "embedded":
        server = running.enter_context(Server(folder))
        return [server], {"server": [server.restart], "doubled tasks": [server.double_tasks]}
    postgres, redis = running.enter_context(Postgres()), running.enter_context(Redis(folder))
    servers, worker = running.enter_context(cluster(folder, postgres.url(), redis.url))
    return servers, {
        "server": [server.restart for server in servers],
        "worker": [worker.restart],
        "redis": [redis.restart],
        "postgresql": [postgres.restart],
        "doubled tasks": [servers[0].double_tasks],
    }
