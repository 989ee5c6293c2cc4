"""Each dashboard page with 200 games and with 2,000: `python -m benchmarks.dashboard`.

Two servers hold the demo's family with 200 games played through the services. On the second each
game is then copied nine times, so that it has ten times the games in every week too.
"""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from copy import copy
from datetime import UTC, datetime, timedelta
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from uuid import uuid4, uuid5

import django

from tests.harness.client import PASSWORD
from tests.harness.service import Server
from tests.harness.stores import Postgres

SIZES = (200, 2000)
MOST = 1.5


def fill(environment, games):
    os.environ.clear()
    os.environ.update(environment, DJANGO_SETTINGS_MODULE="rummy_service.settings")
    django.setup()
    from django.db import connection, transaction

    from accounts.models import Family
    from games.demo import family
    from games.models import Game

    if not Family.objects.exists():
        for _ in family.play_history(family.create("demo", PASSWORD), SIZES[0]):
            pass
    played = list(Game.objects.filter(status="finished"))
    with transaction.atomic():
        for game in played * (games // len(played) - 1):
            copy_game(game)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum would have by now


def copy_game(game):
    from accounts.models import Result
    from games.models import Attempt, Review

    def copies(rows, pk=None, **changes):
        made = [copy(row) for row in rows]
        for row in made:
            vars(row).update(changes)
            row.pk = pk
        return type(made[0]).objects.bulk_create(made) if made else []

    [twin] = copies([game], uuid4())
    for rows in (game.events.all(), game.tactic_uses.all(), Result.objects.filter(game_id=game.pk)):
        copies(rows, game_id=twin.pk)
    for seat in game.seats.all():
        [place] = copies([seat], game_id=twin.pk)
        copies(seat.hints.all(), seat_id=place.pk)
        copies(Review.objects.filter(seat=seat), place.pk)
    for puzzle in game.puzzles.all():
        [same] = copies([puzzle], uuid5(twin.pk, str(puzzle.version)), game_id=twin.pk)
        copies(Attempt.objects.filter(puzzle=puzzle), puzzle_id=same.pk)


def pages(server):
    """For each page, a client and the path that it asks for."""
    parent = server.client().sign_in("/auth/login", username="demo", password=PASSWORD)
    child = parent.ok("get", "/family/overview")["children"][0]["child"]["id"]
    code = parent.ok("post", f"/players/{child}/pairing-codes")["code"]
    history = "/family/games?limit=20"
    month_ago = (datetime.now(UTC) - timedelta(days=30)).date()
    games = parent.ok("get", "/family/games?result=finished&limit=200")["results"]
    middling = min(games, key=lambda game: abs(game["version"] - 40))["id"]
    paths = {
        "Overview": "/family/overview",
        "History": history,
        "History, page 9": f"{history}&offset=160",
        "History, filtered": f"{history}&player={child}&edition=reduced&result=won"
        f"&until={month_ago}",
        "History, no match": f"{history}&player={parent.id}&edition=reduced&result=won",
        "Replay": f"/games/{middling}/replay",
        "Learning": f"/players/{child}/learning",
    }
    puzzles = (server.client().sign_in("/auth/pair", code=code), "/puzzles")
    return {page: (parent, path) for page, path in paths.items()} | {"Puzzles": puzzles}


def milliseconds(client, path):
    start = perf_counter()
    client.get(path).raise_for_status()
    return 1000 * (perf_counter() - start)


def compare(servers, rounds):
    """The two sizes take turns, so that a busy moment slows both alike.

    Waiting for a busy processor also pulls the medians' ratio toward 1. That of the fastest
    requests is free of it.
    """
    small, large = map(pages, servers)
    print(f"| Page | {SIZES[0]} games, ms | {SIZES[1]:,} games, ms | Ratio | Of the medians |")
    for page in small:
        pairs = [(milliseconds(*small[page]), milliseconds(*large[page])) for _ in range(rounds)]
        few, many = zip(*pairs, strict=True)
        fastest, usual = min(many) / min(few), median(many) / median(few)
        print(f"| {page} | {min(few):.1f} | {min(many):.1f} | {fastest:.2f} | {usual:.2f} |")
        yield max(fastest, usual)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder in which SQLite's games are kept")
    options = parser.parse_args()
    with ExitStack() as running:
        folder = options.keep or Path(running.enter_context(TemporaryDirectory()))
        servers = []
        for games in SIZES:
            url = running.enter_context(Postgres(durable=False)).url() if options.postgres else ""
            servers.append(running.enter_context(Server(folder / str(games), DATABASE_URL=url)))
            print(f"Preparing {games} games…", file=sys.stderr)
            with ProcessPoolExecutor(1, get_context("spawn")) as apart:
                apart.submit(fill, servers[-1].env, games).result()
        if max(compare(servers, options.rounds)) > MOST:
            sys.exit(f"A page took more than {MOST} times as long.")


if __name__ == "__main__":
    main()
