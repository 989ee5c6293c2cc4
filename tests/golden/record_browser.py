"""Records what this release's app stores: `python -m tests.golden.record_browser NAME`.

Build the app first. Run it when the stored format has changed, and never touch an earlier file.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.e2e.conftest import FLAGS, PHONE
from tests.e2e.table import Table
from tests.harness.processes import program
from tests.harness.service import Server

FOLDER = Path(__file__).with_name("browser")


def arrange(server, family):
    """Three games on the child's turn. Returns the ids that differ from one run to the next."""
    family.change(family.child, lessons_offered=True)
    seats, me = [family.child, family.parent], family.child.me()
    games = {
        name: server.arrange(seats, rack="y1 b4 g7 r9", table="b1 b2 b3", pile="y7 y2")
        for name in ("drafted", "refused", "queued")
    }
    people = {"child": family.child.id, "parent": family.parent.id}
    return games | people | {"device": me["device"]["id"]}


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
    page.wait_for_function("() => Object.keys(localStorage).some((key) => /refus/.test(key))")
    queue_move("queued")


def record(name):
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        family = server.family()
        ids = arrange(server, family)
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=FLAGS)
        context = browser.new_context(**PHONE, base_url=server.url, service_workers="block")
        jar = family.child.http.cookies.items()
        context.add_cookies([{"name": n, "value": v, "url": server.url} for n, v in jar])
        page = context.new_page()
        play(page, family, ids)
        stored = dict(sorted(page.evaluate("Object.entries(localStorage)")))
    FOLDER.mkdir(exist_ok=True)
    with (FOLDER / f"{name}.json").open("x") as file:
        print(json.dumps({"ids": ids, "localStorage": stored}, indent=1), file=file)


if __name__ == "__main__":
    record(sys.argv[1])
