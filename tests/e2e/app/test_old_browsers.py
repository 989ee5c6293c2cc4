"""Chromium with something taken away, as older browsers lack it."""

from playwright.sync_api import expect

from tests.e2e.app.screens import heading
from tests.e2e.table import Table

OLDEST = """
delete AbortSignal.timeout;
delete Navigator.prototype.userActivation;
for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with']) delete Array.prototype[name];
const supports = CSS.supports;
CSS.supports = (...what) => !what.join().includes('dvh') && supports(...what);
"""

NOTE_NOTES = """
window.notes = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) {
  notes.push(this.context.state);
  start.apply(this, when);
};
"""


def test_the_oldest_browsers_play_a_turn_and_save_up_no_sounds(server, family, phone):
    game = server.arrange([family.child, family.parent], rack="r1 r2 r3 b9")
    table = Table(phone(family.child, "/healthz"))
    table.page.add_init_script(OLDEST + NOTE_NOTES)
    table.page.goto(f"/games/{game}")
    table.wait_for_turn()
    assert table.page.evaluate("notes") == []

    table.page.set_viewport_size({"width": 360, "height": 580})
    expect(table.page.locator("html")).to_have_attribute("style", "--screen-height: 580px;")
    expect(table.done_button).to_be_in_viewport(ratio=1)
    table.play("r1 r2 r3")
    assert set(table.page.evaluate("notes")) == {"running"}


def test_a_browser_that_is_too_old_is_told_so(family, phone):
    page = phone(family.child, "/healthz")
    page.add_init_script("delete window.HTMLDialogElement")
    page.goto("/")
    expect(heading(page, "This browser is too old for Rummy for Kids")).to_be_visible()
    page.wait_for_load_state("networkidle")
    expect(page.get_by_role("heading")).to_have_count(1)
