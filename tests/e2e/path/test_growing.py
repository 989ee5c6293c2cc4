"""Puzzles without end, and a rung of the ladder."""

import re

from playwright.sync_api import expect

from tests.e2e.app.screens import button, check, go, heading, link
from tests.e2e.path.solving import SMALL, finish
from tests.e2e.stored import stored_value
from tests.e2e.table import Table
from tests.harness.processes import eventually
from tests.harness.solved_puzzles import full_stock


def test_ten_puzzles_with_no_server_grow_the_land_and_a_parent_sees_the_level(family, phone):
    child, played = family.child, [None]
    puzzles = {puzzle["id"]: puzzle for puzzle in full_stock(child)}
    page = phone(child, **SMALL)
    table = Table(page)
    link(page, "Puzzles").tap()
    eventually(lambda: stored_value(page, "endless"), "the stock")
    page.route("**/api/**", lambda route: route.abort())
    link(page, "New puzzle").tap()

    def in_hand():
        id = stored_value(page, "endless-puzzle")
        return id not in played and id

    for step in [
        "alone",
        "alone",
        "hint",
        "alone",
        "skip",
        "skip",
        "alone",
        "alone",
        "alone",
        "hint",
        "alone",
        "alone",
    ]:
        played.append(eventually(in_hand, "the next puzzle"))
        puzzle = puzzles[played[-1]]
        table.expect_rack_size(len(puzzle["rack"]))
        if step == "skip":
            button(page, "Skip this one").tap()
            continue
        if step == "hint":
            for given in (1, 2):
                table.button("Hint").tap()
                expect(page.locator(".pips .given")).to_have_count(given)
            page.reload()
        finish(page, puzzle["hint"]["steps"][-1]["table"])
        button(page, "Next").tap()
    ratings = [puzzles[id]["rating"] for id in played[1:]]
    assert ratings[0] < ratings[2] > ratings[6]

    link(page, "Back").tap()
    check(page, page.get_by_role("img", name="Your land, grown by 10 puzzles"))
    page.unroute("**/api/**")
    page.reload()

    def sums():
        days = family.parent.ok("get", f"/players/{child.id}/puzzle-levels")["results"]
        return [sum(day[count] for day in days) for count in ("tried", "alone")]

    eventually(lambda: sums() == [12, 8], "the answers")
    parent = phone(family.parent, f"/parents/children/{child.id}", **SMALL)
    expect(parent.get_by_role("region", name="Puzzle level")).to_contain_text("of 100")


def test_beating_a_bot_fills_its_place_and_leads_to_the_next(server, family, phone):
    game = server.arrange([family.child, "chick"], rack="g5 b5", table="r2 r3 r4 r5")
    page = phone(family.child, f"/games/{game}", **SMALL)
    table = Table(page)
    table.wait_for_turn()
    table.play("r2 r3 r4, r5 g5 b5")
    check(page, link(page, "You beat Chick!"))
    link(page, "Meet Mouse").tap()
    check(page, page.get_by_text("Mouse always looks for a tile to add first."))
    expect(page.get_by_role("checkbox", name="Beaten")).to_have_accessible_name(re.compile("Chick"))
    button(page, "Play!").tap()
    page.wait_for_url("**/games/*")
    assert [game["seats"][1]["bot"] for game in family.child.ok("get", "/games")["results"]] == [
        "mouse",
        "chick",
    ]

    go(page, "/album")
    expect(button(page, "Mouse: still empty")).to_be_visible()
    button(page, "Chick: yours").tap()
    expect(heading(page, "You beat Chick!")).to_be_visible()
    expect(page.get_by_role("button", name="Watch the move again")).to_be_visible()
