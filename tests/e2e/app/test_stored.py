"""What earlier releases of the app left in a browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.e2e.stored import put_rows, rows_in
from tests.e2e.table import Table
from tests.e2e.trips.device import DeviceTable, get_ready, stored_games
from tests.golden.record_browser import FOLDER, arrange, arrange_tablet, people_of
from tests.harness.processes import eventually
from tests.harness.solved_puzzles import full_stock, todays_answer

FILL = "(items) => Object.entries(items).forEach((item) => localStorage.setItem(...item))"


def fill_storage(page, file, ids):
    text = file.read_text()
    for name, recorded in json.loads(text)["ids"].items():
        text = text.replace(recorded, ids[name])
    page.evaluate(FILL, json.loads(text)["localStorage"])
    for table, rows in json.loads(text).get("indexedDB", {}).items():
        put_rows(page, table, rows)


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.json")), ids=lambda file: file.stem)
def test_the_app_opens_on_old_data_and_sends_the_queued_move(file, server, family, phone):
    ids = arrange(server, family)
    page = phone(family.child, "/healthz")
    fill_storage(page, file, ids)
    # A move names the position that it was made in, which was arranged anew just now.
    for row in rows_in(page, "queue"):
        if row["kind"] == "move":
            game = family.child.view(row["payload"]["game"])
            row["payload"]["move"]["updated_at"] = game["updated_at"]
            put_rows(page, "queue", [row])
    table = Table(page)

    page.route("**/api/**", lambda route: route.abort())
    page.goto("/")
    expect(page.get_by_role("link", name="Your move is on its way")).to_be_visible()
    page.locator(f"a[href='/games/{ids['drafted']}']").tap()
    table.expect_melds("b1 b2 b3 b4")
    assert table.rack_tiles() == ["r9", "g7", "y1"]
    page.goto(f"/games/{ids['refused']}")
    expect(table.prompt).to_contain_text("The game moved on")

    page.unroute("**/api/**")
    page.goto("/")
    eventually(lambda: family.child.view(ids["queued"])["table"] == [["b1", "b2", "b3", "b4"]])


@pytest.mark.parametrize("file", sorted(FOLDER.glob("trips/*.json")), ids=lambda file: file.stem)
def test_a_game_begun_on_a_trip_goes_on_and_an_answer_is_sent(file, family, phone):
    page = phone(family.child, secure=True)
    get_ready(page)
    page.goto("/healthz")
    fill_storage(page, file, people_of(family))
    page.goto("/")
    [game] = eventually(lambda: stored_games(page), "the game")

    page.locator(f"a[href$='{game['id']}']").tap()
    table = DeviceTable(page)
    table.take_turn(family.child.id)
    assert table.game["events"][: len(game["events"])] == game["events"]
    assert len(table.game["events"]) > len(game["events"])
    eventually(lambda: family.child.ok("get", "/path/progress")["solved"] == ["groups-1"])


@pytest.mark.parametrize("file", sorted(FOLDER.glob("endless/*.json")), ids=lambda file: file.stem)
def test_a_skipped_puzzle_and_one_solved_with_a_hint_are_sent(file, family, phone):
    skipped, solved, *_ = full_stock(family.child)
    page = phone(family.child, "/healthz")
    fill_storage(page, file, people_of(family) | {"skipped": skipped["id"], "solved": solved["id"]})
    # Each player's puzzles are their own, so the answer is that of the one made just now.
    [answer] = (row for row in rows_in(page, "queue") if row["payload"].get("table"))
    answer["payload"]["table"] = solved["hint"]["steps"][-1]["table"]
    put_rows(page, "queue", [answer])
    page.goto("/")
    eventually(lambda: rows_in(page, "queue") == [], "an empty queue")
    players = family.parent.ok("get", "/family/export")["players"]
    assert [tried["outcome"] for each in players for tried in each["endless"]] == [
        "skipped",
        "helped",
    ]


@pytest.mark.parametrize("file", sorted(FOLDER.glob("tablet/*.json")), ids=lambda file: file.stem)
def test_all_that_was_done_on_a_shared_tablet_is_sent(file, server, family, phone):
    ids, ada = arrange_tablet(server, family), family.device_for(family.child.id)
    page = phone(family.child, "/healthz", secure=True)
    fill_storage(page, file, ids)
    # The server takes a day's answer for a week, and its minutes for two months.
    rows, today = {row["kind"]: row for row in rows_in(page, "queue")}, todays_answer(ada)
    rows["today"]["payload"] |= today
    rows["minutes"]["payload"]["day"] = today["day"]
    put_rows(page, "queue", [rows["today"], rows["minutes"]])
    [game] = stored_games(page)
    page.goto("/")
    eventually(lambda: rows_in(page, "queue") == [], "an empty queue")

    assert family.child.me()["player"]["name"] == "Grandpa"
    assert ada.me()["player"]["lessons_done"] == ["groups"]
    assert ids["missed"] not in {puzzle["id"] for puzzle in ada.ok("get", "/puzzles")["results"]}
    assert ada.view(game["id"])["status"] == "finished"
    [sent] = ada.ok("get", f"/games/{ids['game']}/stickers")["results"]
    assert sent["sticker"] == "heart"
    praised = {
        solver["player"]["name"]: [each["sticker"] for each in solver["stickers"]]
        for solver in ada.ok("get", "/today")["solvers"]
    }
    assert praised == {"Ada": [], "Mum": ["heart"]}
