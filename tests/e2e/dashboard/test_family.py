"""A real family's puzzles and data, in the browser."""

import re

from playwright.sync_api import expect

from tests.e2e.accessibility import expect_accessible
from tests.e2e.app.screens import check
from tests.e2e.path.solving import SMALL
from tests.e2e.table import Table, double_tap
from tests.harness import played_games
from tests.harness.processes import eventually


def miss(server, family, tactic):
    table, rack, _ = played_games.POSITIONS[tactic]
    position = {"table": f"{table}, {played_games.PARENTS_MELD}", "rack": rack, "racks": ["b7"]}
    game = server.arrange([family.child, family.parent], **position)
    family.child.move(game, "draw").raise_for_status()
    played_games.finish(family, game, review=False)


def test_missed_plays_come_back_as_puzzles_and_a_parent_sees_how_they_went(server, family, phone):
    for tactic in ("divide", "borrow", "add"):
        miss(server, family, tactic)
    eventually(lambda: len(played_games.puzzles(family.child)) == 3, "the worker's reviews")
    family.change(family.child, lessons_done=["borrow", "divide"])
    page = phone(family.child)
    page.get_by_role("link", name="Puzzles").tap()
    page.get_by_role("link", name="From my games").tap()
    table = Table(page)

    def solve(tactic):
        table.arrange(played_games.answer_to(tactic))
        table.done_button.tap()
        expect(table.prompt).to_contain_text("You found it!")
        expect_accessible(page)
        double_tap(table.button("Next"))

    table.wait_for_turn()
    expect_accessible(page)
    solve("add")
    expect(page.get_by_role("heading")).to_have_text("Puzzle 2 of 3")
    page.get_by_role("button", name="Hint").tap()
    expect(table.prompt).to_contain_text("Yes, you can play!")
    solve("borrow")
    expect(page.get_by_role("heading")).to_have_text("Puzzle 3 of 3")
    double_tap(table.button("Skip this one"))
    expect(page.get_by_role("heading")).to_contain_text("Well done!")
    expect_accessible(page)

    page = phone(family.parent, f"/parents/children/{family.child.id}")
    latest = page.get_by_role("region", name="Puzzles").get_by_role("listitem")
    expect(latest).to_contain_text(["Divide Skipped", "Borrow Solved with a hint", "Add Solved"])
    expect(page.get_by_text("Too few games for a trend")).to_be_visible()
    expect_accessible(page)


def test_a_parent_takes_a_copy_and_deletes_the_family(family, phone):
    child = family.child
    page = phone(family.parent, "/parents/data", **SMALL)
    for name, ending in (("History for a spreadsheet", ".csv"), ("Everything", ".json")):
        with page.expect_download() as download:
            page.get_by_role("button", name=name).tap()
        assert download.value.suggested_filename.endswith(ending)
    assert "Ada" in download.value.path().read_text()
    expect_accessible(page)

    page.get_by_role("button", name="Delete the family").tap()
    delete = page.get_by_role("button", name="Delete everything")
    page.get_by_label("Family name").fill("Test")
    expect(delete).to_be_disabled()
    expect_accessible(page)
    page.get_by_label("Family name").fill(" test  FAMILY ")
    delete.tap()
    page.wait_for_url("**/signin?deleted")
    check(page, page.get_by_text("Your family has been deleted"))
    assert child.me()["player"] is None


def test_an_export_without_a_connection_says_so_and_leaves_the_app_open(family, phone, relay):
    page = phone(family.parent, "/parents/data", port=relay.port)
    everything = page.get_by_role("button", name="Everything")
    expect(everything).to_be_visible()
    relay.cut()
    everything.tap()
    expect(page.get_by_role("alert").filter(has_text="cannot be reached")).to_be_visible()
    relay.mend()
    with page.expect_download():
        everything.tap()


def test_an_installed_iphone_app_hands_an_export_to_the_share_sheet(family, phone):
    # Chromium has neither of these, so they stand in for Safari's.
    safari = """Object.assign(navigator, { standalone: true, canShare: () => true,
          share: async ({ files }) => { window.shared = await files[0].text(); } });"""
    page = phone(family.parent, "/parents/data", script=safari)
    page.get_by_role("button", name="Everything").tap()
    page.get_by_role("button", name=re.compile(r"^Save .*\.json")).tap()
    assert "Test family" in page.wait_for_function("() => window.shared").json_value()
    assert page.url.endswith("/parents/data")
