"""A first start, an upgrade and a restore are all or nothing, whenever they are stopped."""

import shutil
import sqlite3
import sys
from contextlib import closing

import psycopg
import pytest

from tests.harness.processes import eventually
from tests.harness.service import ROOT, Server, environment, rummy, succeeds

GOLDEN = ROOT / "tests/golden"
GAMES = "SELECT count(*) FROM games_game"


def ask(database, question):
    with closing(sqlite3.connect(database)) as opened:
        return opened.execute(question).fetchone()[0]


def unzipped(release, folder):
    shutil.unpack_archive(GOLDEN / release / "family.backup", folder, "zip")
    return folder / "rummy.sqlite3"


def started_after_each_moment(folder, *words):
    command = [sys.executable, ROOT / "tests/harness/moments.py", folder / "moments"]
    succeeds(rummy(environment(folder), *words, command=command))
    moments = sorted(folder.glob("moments/*"))
    assert len(moments) >= 5
    assert [each for moment in moments for each in moment.glob("*/**/*") if each.is_file()] == []
    return moments


def test_a_first_start_carries_on(tmp_path):
    for data in started_after_each_moment(tmp_path):
        assert ask(data / "rummy.sqlite3", "SELECT count(*) FROM accounts_secretkey") == 1


def test_an_upgrade_carries_on_and_leaves_one_good_copy(tmp_path):
    old, migrations = unzipped("1", tmp_path / "data"), "SELECT count(*) FROM django_migrations"
    games, applied = ask(old, GAMES), ask(old, migrations)
    for data in started_after_each_moment(tmp_path):
        [copy] = data.glob("before-migration-*")
        assert (ask(copy, GAMES), ask(copy, migrations)) == (games, applied)
        assert ask(data / "rummy.sqlite3", GAMES) == games


def test_a_restore_leaves_the_old_data_or_the_new_and_loses_neither(tmp_path):
    succeeds(rummy(environment(tmp_path), "restore", GOLDEN / "1/family.backup"))
    old, new = ask(tmp_path / "data/rummy.sqlite3", GAMES), ask(unzipped("2", tmp_path), GAMES)
    outcomes = set()
    words = "restore", GOLDEN / "2/family.backup", "--overwrite"
    for data in started_after_each_moment(tmp_path, *words):
        copies = [ask(copy, GAMES) for copy in data.glob("before-restore-*.sqlite3")]
        outcomes.add((ask(data / "rummy.sqlite3", GAMES), *copies))
    assert {(old,), (new, old)} <= outcomes <= {(old,), (old, old), (new, old)}


@pytest.mark.parametrize("unrecorded", ["0004_username_keys", "0008_transfers"])
def test_what_an_earlier_release_left_half_done_is_finished_and_cleared_away(tmp_path, unrecorded):
    server = Server(tmp_path)
    database = unzipped("1", server.data)
    succeeds(server.rummy("migrate", "accounts", unrecorded))
    with closing(sqlite3.connect(database)) as opened, opened:
        opened.execute("DELETE FROM django_migrations WHERE name LIKE ?", [f"{unrecorded}%"])
    unzipped("1", server.data / "tmpabcd1234/tmpefgh5678")
    (not_ours := server.data / "tmpabcd5678/tmpefgh5678").mkdir(parents=True)
    with server:
        assert "agree" in succeeds(server.rummy("verify"))
    assert list(server.data.glob("tmp*")) == [not_ours.parent]


def test_postgresql_keeps_nothing_of_a_start_that_was_killed(tmp_path, postgres):
    """Another transaction holds a table's name, so the server waits just there to be killed."""
    server = Server(tmp_path, DATABASE_URL=(url := postgres.new_database()))
    with psycopg.connect(url) as other:
        other.execute("CREATE TABLE django_session (id int)")
        server.launch()
        waiting = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
        eventually(lambda: other.execute(waiting).fetchone(), "the server to get that far")
        server.kill()
        other.rollback()
        assert not other.execute("SELECT * FROM pg_tables WHERE schemaname = 'public'").fetchall()
    with server:
        server.family()


def test_an_upgrade_that_postgresql_refuses_names_a_cure_that_works(tmp_path, postgres):
    with psycopg.connect(url := postgres.new_database()) as other:
        other.execute("CREATE TABLE games_game (id int)")
    said = rummy(environment(tmp_path, DATABASE_URL=url), "invite").stderr
    assert "new, empty database in DATABASE_URL and run `rummy restore FILE`" in said
    cured = environment(tmp_path, DATABASE_URL=postgres.new_database())
    succeeds(rummy(cured, "restore", GOLDEN / "2/family.backup"))
