"""Records what this release's app stores: `python -m tests.golden.record_browser NAME`.

Build the app first. Run it when the stored format has changed, and never touch an earlier file.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.e2e.app.screens import button, go, heading
from tests.e2e.conftest import FLAGS, PHONE
from tests.e2e.path.solving import do_lesson, finish, zone_at_noon
from tests.e2e.relay import Relay
from tests.e2e.stored import TABLES, rows_in, stored_value
from tests.e2e.table import Table
from tests.e2e.trips.device import get_ready, start_game
from tests.harness.processes import eventually, program
from tests.harness.service import Server
from tests.harness.solved_puzzles import answer_to, full_stock, solve_todays, todays_answer

FOLDER = Path(__file__).with_name("browser")


def arrange(server, family):
    """Three games on the child's turn. Returns the ids that differ from one run to the next."""
    family.change(family.child, milestones=["lesson-first-steps"])
    seats = [family.child, family.parent]
    games = {
        name: server.arrange(seats, rack="y1 b4 g7 r9", table="b1 b2 b3", pile="y7 y2")
        for name in ("drafted", "refused", "queued")
    }
    return games | people_of(family)


def people_of(family):
    device = family.child.me()["device"]["id"]
    return {"child": family.child.id, "parent": family.parent.id, "device": device}


def play(page, family, ids):
    """Leaves a draft, a move that was refused out of sight, and a move still to be sent."""
    table = Table(page)

    def lay_b4(game):
        page.goto(f"/games/{ids[game]}")
        table.wait_for_turn()
        table.tap("b4", onto="b3")

    def queue_move(game):
        lay_b4(game)
        page.route("**/moves", lambda route: route.abort())
        table.done_button.tap()
        expect(table.prompt).to_contain_text("back online")
        page.get_by_role("link", name="Home").tap()

    lay_b4("drafted")
    table.button("Sort by colour").tap()
    queue_move("refused")
    family.child.move(ids["refused"], "draw")
    page.unroute("**/moves")
    eventually(lambda: any(row.get("refusal") for row in rows_in(page, "queue")), "the refusal")
    queue_move("queued")


def go_on_a_trip(page, relay):
    """Leaves a game under way on the device, and an answer on the path still to be sent."""
    get_ready(page)
    relay.cut()
    page.goto("/")
    table = start_game(page, "First steps", "Fox")
    table.take_turn(table.next_person())
    table.next_person()
    page.goto("/path/groups-1")
    finish(page, answer_to("groups-1"))
    # Until Python has started, storage holds the mark that would mean a crash.
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => /referee/.test(key))")


def try_endless_puzzles(page, child):
    """Leaves a skip and an answer with a hint, both still to be sent. Returns their puzzles."""
    puzzles = {puzzle["id"]: puzzle for puzzle in full_stock(child)}
    page.goto("/endless/puzzle")
    skipped = eventually(lambda: stored_value(page, "endless-puzzle"))
    page.route("**/api/**", lambda route: route.abort())
    Table(page).button("Skip this one").tap()
    solved = eventually(lambda: (id := stored_value(page, "endless-puzzle")) != skipped and id)
    for given in (1, 2):
        Table(page).button("Hint").tap()
        expect(page.locator(".pips .given")).to_have_count(given)
    finish(page, puzzles[solved]["hint"]["steps"][-1]["table"])
    eventually(lambda: [row["kind"] for row in rows_in(page, "queue")].count("endless") == 2)
    return {"skipped": skipped, "solved": solved}


def arrange_tablet(server, family):
    """Ada has a missed play and a game with Mum, who has solved today's puzzle. Returns the ids."""
    ada, mum, ids = family.child, family.parent, people_of(family)
    mum.ok("patch", "/family", time_zone=zone_at_noon())
    family.share(ada, family.relative)
    family.change(ada, nudge_percent=0)
    solve_todays(mum)
    lost = server.arrange([ada, mum], rack="r4 g9", table="r1 r2 r3, b4 b5 b6", racks=["b7"])
    ada.move(lost, "draw").raise_for_status()
    mum.move(lost, "play", "r1 r2 r3, b4 b5 b6 b7").raise_for_status()
    [missed] = eventually(lambda: ada.ok("get", "/puzzles")["results"], "the worker's review")
    game = server.arrange([ada, mum], rack="y1 y5")
    return ids | {"relative": family.relative.id, "missed": missed["id"], "game": game}


def use_the_tablet(page, relay, family, ids):
    """Leaves one unsent write of each kind that the other recordings lack."""
    table = Table(page)
    get_ready(page)
    go(page, f"/games/{ids['game']}")
    table.wait_for_turn()
    go(page, "/puzzles")
    table.expect_melds("r1 r2 r3, b4 b5 b6")
    relay.cut()
    finish(page, "r1 r2 r3 r4, b4 b5 b6")

    go(page, f"/games/{ids['game']}")
    table.button("Send a sticker").tap()
    table.button("Heart").tap()
    go(page, "/today/puzzle")
    finish(page, todays_answer(family.child)["table"])
    go(page, "/today")
    button(page, "Send Mum a sticker").tap()
    table.button("Heart").tap()
    go(page, "/lessons/groups")
    do_lesson(page)
    go(page, "/")
    start_game(page, "First steps", "Fox").play_out(ids["child"])
    go(page, "/")
    button(page, "Grandpa").tap()
    expect(heading(page, "Grandpa")).to_be_visible()
    eventually(lambda: "hand-over" in {row["kind"] for row in rows_in(page, "queue")})


def open_phone(browser, who, url, **options):
    context = browser.new_context(**PHONE, base_url=url, reduced_motion="reduce", **options)
    context.add_cookies([{"name": n, "value": v, "url": url} for n, v in who.http.cookies.items()])
    return context.new_page()


def save(page, ids, path):
    stored = dict(sorted(page.evaluate("Object.entries(localStorage)")))
    tables = {table: rows_in(page, table) for table in TABLES}
    path.parent.mkdir(exist_ok=True)
    with path.open("x") as file:
        print(
            json.dumps({"ids": ids, "localStorage": stored, "indexedDB": tables}, indent=1),
            file=file,
        )


def record(name):
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=FLAGS)
        family = server.family()
        ids = arrange(server, family)
        page = open_phone(browser, family.child, server.url, service_workers="block")
        play(page, family, ids)
        save(page, ids, FOLDER / f"{name}.json")

        family = server.family()
        with Relay(server.port) as relay:
            page = open_phone(browser, family.child, f"http://localhost:{relay.port}")
            go_on_a_trip(page, relay)
            save(page, people_of(family), FOLDER / "trips" / f"{name}.json")

        family = server.family()
        page = open_phone(browser, family.child, server.url, service_workers="block")
        tried = try_endless_puzzles(page, family.child)
        save(page, tried | people_of(family), FOLDER / "endless" / f"{name}.json")

        family = server.family()
        ids = arrange_tablet(server, family)
        with Relay(server.port) as relay:
            page = open_phone(browser, family.child, f"http://localhost:{relay.port}")
            use_the_tablet(page, relay, family, ids)
            save(page, ids, FOLDER / "tablet" / f"{name}.json")


if __name__ == "__main__":
    record(sys.argv[1])
