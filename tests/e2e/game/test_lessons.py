"""The lessons, done as a child who cannot read does them: by following the finger."""

from playwright.sync_api import expect

from tests.e2e.accessibility import expect_accessible
from tests.e2e.app.screens import go
from tests.e2e.table import Table
from tests.harness.processes import eventually

LESSONS = [
    *("groups", "sequences", "joker", "opening", "add", "borrow", "divide", "free-joker"),
    *("two-steps", "three-steps", "look-again", "going-out", "keep-joker"),
]


def follow_the_finger(table):
    finger = table.page.locator("[data-finger]")
    while True:
        start, end = finger.evaluate("({ dataset }) => [dataset.from, dataset.to]")
        table.page.locator(start).tap()
        if "data-ends" in start:
            return
        if start != end:
            table.page.locator(end).tap()


def solve_and_be_praised(table):
    table.wait_for_turn()
    table.page.evaluate("said = []")
    follow_the_finger(table)
    table.expect_said("Well done")


def expect_second_exercise(table):
    expect(table.page.get_by_role("img", name="Exercise 2 of 2")).to_be_visible()


def test_the_whole_course(family, phone):
    page = phone(family.child, "/lessons", clock=True)
    table = Table(page)
    page.get_by_role("link", name="Groups").tap()

    for name in LESSONS:
        page.wait_for_url(f"**/lessons/{name}")
        for exercise in [1, 2]:
            if exercise == 2:
                expect_second_exercise(table)
                table.button("Hint").tap()
            solve_and_be_praised(table)
            page.clock.fast_forward(5000)
        expect(page.get_by_role("dialog")).to_be_visible()
        eventually(lambda name=name: name in family.child.me()["player"]["lessons_done"])
        if name != LESSONS[-1]:
            page.get_by_role("link", name="Next lesson").tap()

    expect(page.get_by_role("link", name="Play a game")).to_be_visible()
    expect_accessible(page)
    page.get_by_role("dialog").get_by_role("link", name="Lessons").tap()
    expect(page.get_by_role("link", name="Done:")).to_have_count(len(LESSONS))
    expect_accessible(page)
    assert family.child.me()["player"]["lessons_done"] == LESSONS


def test_lessons_in_which_something_goes_wrong(family, phone, relay):
    # A lesson wants its own tactic and helps after a mistake.
    table = Table(phone(family.child, "/lessons/free-joker", port=relay.port))
    finger = table.page.locator("[data-finger]")
    table.wait_for_turn()
    expect_accessible(table.page)
    table.tap("b8", onto="b7")
    table.done()
    expect(table.prompt).to_contain_text("That works too")
    table.expect_melds("b7 j b9")

    follow_the_finger(table)
    expect_second_exercise(table)
    expect(finger).to_have_count(0)
    table.tap("g10 b10")
    table.done_button.tap()
    expect(table.prompt).to_contain_text("three tiles or more")
    expect(finger).to_have_count(1)
    assert family.child.me()["player"]["lessons_done"] == []

    # After a stray tile the finger still leads to the end.
    go(table.page, "/lessons/opening")
    table.wait_for_turn()
    table.tap("y1 y2 y3")
    table.tap("b9")
    table.page.locator(table.page.locator("[data-finger]").get_attribute("data-from")).tap()
    table.expect_melds("r9 g9 y9")
    solve_and_be_praised(table)

    # A lesson finished during a cut is saved afterwards.
    go(table.page, "/lessons")
    table.page.get_by_role("link", name="Groups").tap()
    table.wait_for_turn()
    relay.cut()
    follow_the_finger(table)
    expect_second_exercise(table)
    table.tap("y2 b2 r2")
    table.done_button.tap()
    table.page.get_by_role("dialog").get_by_role("link", name="Lessons").tap()
    expect(table.page.get_by_role("link", name="Done:")).to_have_count(1)

    table.page.goto("about:blank")
    relay.mend()
    table.page.goto("/lessons")
    eventually(lambda: family.child.me()["player"]["lessons_done"] == ["groups"])
