"""Lessons and puzzles, done by touch."""

from playwright.sync_api import expect

from tests.e2e.table import Table
from tests.harness.solved_puzzles import answer_to

SMALL = {"viewport": {"width": 320, "height": 568}}
ALL_TILES = "Use all your tiles."


def finish(page, answer):
    """Solves the puzzle on screen with this table."""
    table = Table(page)
    expect(table.done_button).to_be_visible()
    table.arrange(answer)
    table.done_button.tap()
    expect(table.done_button).to_have_count(0)


def solve_and_go_on(page, *ids):
    for id in ids:
        page.wait_for_url(f"**/path/{id}*")
        expect(Table(page).prompt).to_contain_text(ALL_TILES)
        finish(page, answer_to(id))
        page.get_by_role("link", name="Next puzzle").tap()


def play_for(page, minutes):
    """Winds on a clock that has been installed, with a sign of life each minute."""
    for _ in range(minutes):
        page.keyboard.press("Shift")
        page.clock.run_for(60_000)


def do_lesson(page):
    """Follows the guide's hand until the lesson's star."""
    hand, hint = page.locator("[data-finger]").first, Table(page).button("Hint")
    star = page.locator("dialog img[src$='star.svg']")
    while not star.count():
        if step := page.evaluate("({ ...document.querySelector('[data-finger]')?.dataset })"):
            for target in dict.fromkeys([step["from"], step["to"]]):
                page.locator(target).first.tap()
        elif hint.count() and hint.is_enabled():
            hint.tap()
            hand.wait_for(state="attached")
        page.wait_for_timeout(100)
