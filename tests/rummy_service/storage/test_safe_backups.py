"""A backup never costs data, and whatever the product wrote can be restored."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.core.management import CommandError

from rummy_service.storage.backups import archives
from tests.harness.processes import eventually, program
from tests.harness.push import PushService
from tests.harness.service import (
    RUMMY,
    WITH_QUICK_BACKUPS,
    Server,
    environment,
    fails,
    rummy,
    succeeds,
)


@pytest.fixture(scope="module")
def stopped(tmp_path_factory):
    """The folder of a server that was killed, with its last moves in the log, and a backup."""
    folder = tmp_path_factory.mktemp("stopped")
    with Server(folder) as server:
        family = server.family()
        for _ in range(8):
            family.parent.new_game(family.parent, family.child)
        succeeds(server.rummy("backup", folder / "family.backup"))
    assert (folder / "data/rummy.sqlite3-wal").stat().st_size
    return folder


@pytest.fixture
def home(stopped, tmp_path):
    shutil.copytree(stopped, tmp_path, dirs_exist_ok=True)
    return environment(tmp_path)


def games_in(backup, scratch):
    with closing(sqlite3.connect(archives.unpack(backup, scratch))) as database:
        return database.execute("SELECT count(*) FROM games_game").fetchone()[0]


def spoil_page(database, name, change):
    with closing(sqlite3.connect(database)) as live:
        [page] = live.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", [name]
        ).fetchone()
        [size] = live.execute("PRAGMA page_size").fetchone()
    whole = bytearray(database.read_bytes())
    whole[(page - 1) * size : page * size] = change(whole[(page - 1) * size : page * size])
    database.write_bytes(whole)


def flip_a_bit(page):
    page[-10] ^= 1
    return page


@pytest.mark.parametrize(
    ("name", "change", "mendable"),
    [("games_by_date", flip_a_bit, True), ("games_event", lambda page: bytes(len(page)), False)],
)
def test_a_damaged_database_is_named_and_replaces_no_backup(tmp_path, home, name, change, mendable):
    backup, database = tmp_path / "family.backup", tmp_path / "data/rummy.sqlite3"
    before = backup.read_bytes(), sorted(tmp_path.iterdir())
    spoil_page(database, name, change)
    assert f"{database} is damaged" in fails(rummy(home, "backup", backup))
    assert (backup.read_bytes(), sorted(tmp_path.iterdir())) == before
    verified = rummy(home, "verify")
    assert (verified.returncode, f"{database} is damaged" in verified.stderr) == (1, True)
    rebuilt = rummy(home, "rebuild")
    assert "Traceback" not in verified.stderr + rebuilt.stderr
    if mendable:
        succeeds(rummy(home, "verify"))
    else:
        assert rebuilt.stderr.count("The log of game") == 8


def test_a_backup_from_before_a_game_was_damaged_is_kept(tmp_path, home):
    backup, database = tmp_path / "family.backup", tmp_path / "data/rummy.sqlite3"
    good = backup.read_bytes()
    sqlite3.connect(database).execute("PRAGMA wal_checkpoint(TRUNCATE)").connection.close()
    database.write_bytes(database.read_bytes().replace(b'{"racks"', b'\xfb"racks"', 1))
    for _ in range(2):
        saved = rummy(home, "backup", backup)
        assert (saved.returncode, saved.stderr.count("is damaged")) == (0, 1)
    [earlier] = tmp_path.glob("family-before-*.backup")
    assert earlier.read_bytes() == good


def test_an_unreadable_time_is_named_and_no_date_is_made_up(tmp_path, postgres):
    with Server(tmp_path) as server:
        family = server.family()
        parent, child = family.parent, family.child
        game, sound = (parent.new_game(parent, child) for _ in range(2))
        created, device = parent.view(game)["created_at"], child.me()["device"]["id"]
        with closing(sqlite3.connect(server.data / "rummy.sqlite3")) as database, database:
            for table, key in [("games_game", game), ("accounts_device", device)]:
                spoil = f"UPDATE {table} SET created_at = '2026-19-01 00:00:00' WHERE id = ?"
                database.execute(spoil, [key.replace("-", "")])
        assert parent.view(game)["created_at"] == created
        for path in ("/family/games", "/family/export", "/devices"):
            assert "1970-01-01" not in parent.get(path).raise_for_status().text
        succeeds(server.rummy("backup", tmp_path / "family.backup"))
    moved = environment(tmp_path / "moved", DATABASE_URL=postgres.new_database())
    succeeds(rummy(moved, "restore", tmp_path / "family.backup"))
    for env in (server.env, moved):
        said = rummy(env, "verify").stdout
        assert (game in said, device in said, sound in said) == (True, True, False)


@pytest.mark.parametrize("lose", [lambda file: file.write_bytes(b""), lambda file: file.unlink()])
def test_a_folder_that_lost_its_database_says_so(tmp_path, home, lose):
    backup = tmp_path / "family.backup"
    lose(tmp_path / "data/rummy.sqlite3")
    for command in (["serve", "--host", "127.0.0.1", "--port", "0"], ["backup", backup]):
        said = fails(rummy(home, *command))
        assert ("rummy restore" in said, "start afresh" in said) == (True, True)
    succeeds(rummy(home, "restore", backup))
    assert "All 8 games" in succeeds(rummy(home, "verify"))


def test_a_fresh_start_does_not_replace_the_lost_familys_backup(tmp_path, home):
    backup = tmp_path / "family.backup"
    shutil.rmtree(tmp_path / "data")
    with Server(tmp_path) as server:
        assert "nothing to back up" in fails(server.rummy("backup", backup))
        server.family()
        assert "is kept as" in succeeds(server.rummy("backup", backup))
    assert games_in(next(tmp_path.glob("family-before-*")), tmp_path) == 8


def test_only_our_own_backups_are_replaced(tmp_path, home):
    with ZipFile(tmp_path / "family.backup", "a") as added_to:
        added_to.writestr("photo.jpg", "a photo")
    before = (tmp_path / "family.backup").read_bytes()
    assert "not an earlier backup" in fails(rummy(home, "backup", tmp_path / "family.backup"))
    assert (tmp_path / "family.backup").read_bytes() == before


def test_the_copy_set_aside_by_a_restore_can_be_restored(tmp_path, home):
    succeeds(rummy(home, "restore", tmp_path / "family.backup", "--overwrite"))
    [aside] = tmp_path.glob("data/before-restore-*")
    succeeds(rummy(home, "restore", aside, "--overwrite"))
    assert "All 8 games" in succeeds(rummy(home, "verify"))


def test_a_backup_is_found_however_it_was_handled(tmp_path, stopped):
    backup, unzipped = stopped / "family.backup", tmp_path / "Downloads/family 2"
    shutil.unpack_archive(backup, unzipped, "zip")
    with ZipFile(tmp_path / "by a mac.zip", "w") as archive:
        archive.writestr("__MACOSX/family/._rummy.sqlite3", "attributes")
        archive.write(unzipped / "rummy.sqlite3", "family/rummy.sqlite3")
    with ZipFile(tmp_path / "for email.zip", "w") as archive:
        archive.write(backup, "family.backup")
    whole_folder = shutil.make_archive(tmp_path / "data", "zip", stopped, "data")
    forms = [unzipped, unzipped / "rummy.sqlite3", stopped / "data", stopped / "data/rummy.sqlite3"]
    for form in [*forms, tmp_path / "by a mac.zip", tmp_path / "for email.zip", whole_folder]:
        assert games_in(tmp_path / form, tmp_path) == 8

    for name in ("monday.backup", "tuesday.backup"):
        shutil.copy(backup, (tmp_path / "two").mkdir(exist_ok=True) or tmp_path / "two" / name)
    with pytest.raises(CommandError, match=r"monday\.backup, tuesday\.backup"):
        archives.unpack(tmp_path / "two", tmp_path)


# In a mount namespace of its own: the data is moved to a small disk, which is then spoiled.
ON_A_BAD_DISK = """
set -e
mv data saved && mkdir data && mount -t tmpfs -o size=16m disk data
cp saved/rummy.sqlite3 saved/rummy.sqlite3-wal saved/has-* data
cat /dev/zero 2>/dev/null >data/filler || "$@" serve --host 127.0.0.1 --port 0 2>start.txt || true
"$@" backup full.backup
rm data/filler data/*-shm -f && mount -o remount,ro data
"$@" backup read-only.backup
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_a_full_or_read_only_disk_is_backed_up_to_another(tmp_path, home):
    command = [program("unshare"), "-rm", "bash", "-c", ON_A_BAD_DISK, "-", *RUMMY]
    succeeds(subprocess.run(command, env=home, cwd=tmp_path, capture_output=True, text=True))
    assert "no space left" in (tmp_path / "start.txt").read_text()
    assert [games_in(tmp_path / f"{n}.backup", tmp_path) for n in ("full", "read-only")] == [8, 8]


def test_the_server_backs_itself_up_and_tells_its_host_of_a_failure(tmp_path):
    folder = tmp_path / "usb/rummy"
    folder.mkdir(parents=True)
    unrelated = folder / "rummy-2001-01-01-abcdef.backup"
    unrelated.touch()
    with PushService(tmp_path) as push:
        settings = {"RUMMY_PUSH_HOSTS": push.host, "REQUESTS_CA_BUNDLE": push.authority}
        with Server(
            tmp_path, WITH_QUICK_BACKUPS, RUMMY_BACKUP_DIR=str(folder), **settings
        ) as server:
            parent = server.family().parent
            push.subscribe(parent)

            def status():
                return parent.ok("get", "/backups")["status"]

            eventually(lambda: status()["succeeded_at"])
            [made] = set(folder.glob("*.backup")) - {unrelated}
            # The backup is in place a moment before its scratch folder is gone.
            eventually(lambda: set(folder.iterdir()) == {made, unrelated})
            away = tmp_path / "unplugged/rummy"
            for failures, keeps_todays in enumerate([True, False], 1):
                folder.parent.rename(away.parent)
                assert str(folder) in eventually(lambda: status()["failure"])
                eventually(lambda count=failures: len(push.received) == count)
                shutil.copy(away / made.name, away / f"rummy-2001-01-01{made.name[16:]}")
                if not keeps_todays:
                    (away / made.name).unlink()
                away.parent.rename(folder.parent)
                eventually(lambda: not status()["failure"])
                assert set(folder.iterdir()) == {made, unrelated}
    assert [each["kind"] for each in push.received] == ["backup", "backup"]
    succeeds(rummy(environment(tmp_path / "elsewhere"), "restore", made))
