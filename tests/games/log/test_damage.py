"""One damaged row stays one damaged game."""

import json
import re
from contextlib import suppress
from datetime import timedelta
from io import StringIO

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.utils import timezone

from accounts.infrastructure.database import ignoring_checks
from games.jobs import notices, tasks
from games.log import codec
from games.models import Event, Game, Notice, Seat
from tests.harness.arranged_games import arrange

OF_THE_GAME = "game_id = %s"
OF_ITS_SEATS = "seat_id IN (SELECT id FROM games_seat WHERE game_id = %s)"
# Each column, the rows of it that belong to a game, and whether `rebuild` can mend it.
COLUMNS = [
    ("games_game", "snapshot", "id = %s", True),
    ("games_game", "edition", "id = %s", True),
    ("games_game", "status", "id = %s", True),
    ("games_game", "created_at", "id = %s", True),
    ("games_game", "updated_at", "id = %s", True),
    ("games_seat", "bot", f"{OF_THE_GAME} AND bot != ''", True),
    ("games_event", "payload", f"{OF_THE_GAME} AND version = 2", False),
    ("games_event", "type", f"{OF_THE_GAME} AND version = 2", False),
    ("games_event", "at", f"{OF_THE_GAME} AND version = 2", False),
    ("games_review", "turns", OF_ITS_SEATS, True),
    ("games_review", "tally", OF_ITS_SEATS, True),
    ("games_review", "best", OF_ITS_SEATS, True),
    ("games_review", "ended_at", OF_ITS_SEATS, True),
    ("games_puzzle", "position", OF_THE_GAME, True),
    ("games_puzzle", "tactic", OF_THE_GAME, True),
    ("games_puzzle", "missed_at", OF_THE_GAME, True),
    ("games_tacticuse", "at", OF_THE_GAME, True),
    ("accounts_result", "ended_at", OF_THE_GAME, True),
]
JSON_COLUMNS = {"payload", "turns", "tally", "best", "position"}


def run(command):
    """Whether it succeeded, and all that it said."""
    said = StringIO()
    with suppress(CommandError):
        call_command(command, stdout=said, stderr=said)
        return True, said.getvalue()
    return False, said.getvalue()


def damage(table, column, rows, game, inside=True):
    """On SQLite, flip a high bit. PostgreSQL checks encodings, so it gets a senseless value."""
    key = Game._meta.pk.get_db_prep_value(game, connection)
    with connection.cursor() as cursor, ignoring_checks(connection):
        if connection.vendor == "sqlite":
            cursor.execute("DROP TRIGGER IF EXISTS events_never_change")
            cursor.execute(f"SELECT CAST({column} AS BLOB) FROM {table} WHERE {rows}", [key])
            value = bytearray(cursor.fetchone()[0])
            tile = re.search(rb'"r1"', value)
            value[(tile.start() + 1 if tile else len(value) // 2) * inside] ^= 0x80
            value, given = bytes(value), "CAST(%s AS TEXT)"
        else:
            cursor.execute("SET LOCAL session_replication_role = replica")  # no triggers
            is_time = column.endswith("at")
            value = "infinity" if is_time else '["?"]' if column in JSON_COLUMNS else "?"
            given = "%s"
        cursor.execute(f"UPDATE {table} SET {column} = {given} WHERE {rows}", [value, key])
        assert cursor.rowcount


@pytest.fixture
def games(family):
    """Two finished and reviewed games, each with a missed play and a bot."""
    child, parent = family.child, family.parent
    made = []
    for _ in range(2):
        game = arrange(
            [child.id, parent.id, "owl"], "r1 r2 r3", racks=["b1 y5", "g1 y9"], pile="r4 b7 g9"
        )
        child.move(game, "draw")
        drawn = parent.move(game, "draw").json()
        tasks.play_bot.apply([game, drawn["version"]], throw=True)
        assert child.move(game, "play", "r1 r2 r3 r4").json()["status"] == "finished"
        tasks.review_game.apply([game], throw=True)
        made.append(game)
    return made


@pytest.mark.parametrize(("table", "column", "rows", "mendable"), COLUMNS)
def test_the_rest_works_and_the_game_is_named(family, games, table, column, rows, mendable):
    damaged, sound = games
    parent, child = family.parent, family.child
    for inside in (False, True) if connection.vendor == "sqlite" else (True,):
        with transaction.atomic():
            damage(table, column, rows, damaged, inside)
            succeeded, said = run("verify")
            assert (succeeded, damaged in said, sound in said) == (False, True, False), said

            for path in ("/games", "/family/games", "/family/games.csv", "/family/export"):
                shown = parent.get(path).raise_for_status().text
                assert (sound in shown, "1970-01-01" in shown) == (True, False)
            json.loads(parent.get("/family/export").text)
            for path in ("/family/overview", f"/players/{child.id}/learning"):
                parent.ok("get", path)
            assert child.ok("get", "/puzzles")["results"]

            succeeded, said = run("rebuild")
            assert succeeded or damaged in said
            assert run("verify")[0] == mendable
            transaction.set_rollback(True)


def test_reading_a_game_makes_its_snapshot_again(family, games):
    before = family.child.view(games[0])
    damage("games_game", "snapshot", "id = %s", games[0])
    assert family.child.view(games[0]) == before
    game = Game.objects.get(pk=games[0])
    assert codec.decode_state(game.snapshot, game.version)


def test_a_damaged_games_notice_is_dropped(family):
    family.change(family.parent, notifications=True)
    game = arrange([family.child.id, family.parent.id], "r1")
    family.child.move(game, "draw")
    Event.objects.filter(game=game, version=2).delete()
    Game.objects.update(snapshot="")
    with time_machine.travel(timezone.now() + timedelta(minutes=1)):
        notices.deliver(Notice.objects.get().pk)
    assert not Notice.objects.exists()


def test_a_notice_that_keeps_failing_is_given_up(family):
    family.change(family.parent, notifications=True)
    family.child.move(arrange([family.child.id, family.parent.id], "r1"), "draw")
    Notice.objects.update(kind="damaged")
    Seat.objects.update(seen_version=0)
    for day in range(1, notices.MOST_ATTEMPTS + 2):
        with time_machine.travel(timezone.now() + timedelta(days=day)), suppress(ValueError):
            notices.deliver(Notice.objects.get().pk)
    assert not Notice.objects.exists()
