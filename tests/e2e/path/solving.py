"""Lessons and puzzles, done by touch."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.e2e.table import Table
from tests.harness.solved_puzzles import answer_to

SMALL = {"viewport": {"width": 320, "height": 568}}
ALL_TILES = "Use all your tiles."

_NEXT_TAP = """() => {
  if (document.querySelector('dialog img[src$="star.svg"]')) return 'learnt';
  const meant = document.querySelector('[data-finger]')?.dataset.from ?? '[data-hint]:enabled';
  const target = document.querySelector(meant);
  const { x, y, width, height } = target?.getBoundingClientRect() ?? {};
  const spot = [x + width / 2, y + height / 2];
  return target?.contains(document.elementFromPoint(...spot)) && spot;
}"""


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


def zone_at_noon():
    """A zone whose day will not turn, though a test winds the clock on."""
    return f"Etc/GMT{datetime.now(UTC).hour - 12:+}"


def play_for(page, minutes):
    """Winds on a clock that has been installed, with a sign of life each minute."""
    for _ in range(minutes):
        page.keyboard.press("Shift")
        page.clock.run_for(60_000)


def do_lesson(page, most_taps=60):
    """Taps what the guide points at, or else the hint, until the lesson's star."""
    for _ in range(most_taps):
        spot = page.wait_for_function(_NEXT_TAP).json_value()
        if spot == "learnt":
            return
        page.touchscreen.tap(*spot)
        Table(page).settle()
    raise AssertionError(f"The lesson at {page.url} does not end")
