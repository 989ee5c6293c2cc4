"""Chromium made to behave as older browsers and iOS do."""

from playwright.sync_api import expect

from tests.e2e.app.screens import button, heading
from tests.e2e.table import Table

IOS_15 = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_4 like Mac OS X) Version/15.4 Safari/604.1"

OLDEST = """
delete AbortSignal.timeout;
delete Navigator.prototype.userActivation;
delete window.PushManager;
const noLookbehind = (real, [source, flags]) => real(/\\(\\?<=/.test(source) ? '(' : source, flags);
window.RegExp = new Proxy(RegExp, {
  construct: noLookbehind,
  apply: (real, _, given) => noLookbehind(real, given),
});
for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with']) delete Array.prototype[name];
const supports = CSS.supports;
CSS.supports = (...what) => !what.join().includes('dvh') && supports(...what);
"""

# Headless Chromium would let sound start before the first tap.
NOTE_NOTES = """
window.notes = [];
Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended', configurable: true });
addEventListener('touchend', () => delete AudioContext.prototype.state, true);
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (...when) {
  notes.push(this.context.state);
  start.apply(this, when);
};
"""


def test_the_oldest_browsers_play_a_turn_and_are_told_what_they_lack(server, family, phone):
    game = server.arrange([family.child, family.parent], rack="r1 r2 r3 b9")
    old = {"user_agent": IOS_15, "script": OLDEST + NOTE_NOTES, "service_workers": "block"}
    table = Table(phone(family.child, f"/games/{game}", secure=True, **old))
    table.wait_for_turn()
    assert table.page.evaluate("notes") == []

    table.page.set_viewport_size({"width": 360, "height": 580})
    expect(table.page.locator("html")).to_have_attribute("style", "--screen-height: 580px;")
    expect(table.done_button).to_be_in_viewport(ratio=1)
    table.play("r1 r2 r3")
    assert set(table.page.evaluate("notes")) == {"running"}

    family.change(family.child, notifications=True)
    page = table.page
    page.goto("/me")
    page.get_by_text("For grown-ups").tap()
    expect(page.get_by_text("These need iOS 16.4 or later.")).to_be_visible()
    expect(page.get_by_text("need a newer browser: iOS or Safari 16.4")).to_be_visible()
    expect(button(page, "Get ready for trips")).to_have_count(0)


def test_an_app_that_ios_gave_safaris_cookie_takes_a_device_of_its_own(family, phone):
    app = phone(family.child, script="navigator.standalone = true")
    expect(heading(app, "Ada")).to_be_visible()
    family.child.ok("post", "/auth/logout")
    app.reload()
    me = app.evaluate("fetch('/api/v1/me').then((reply) => reply.json())")
    assert me["player"]["name"] == "Ada"
    expect(heading(app, "Ada")).to_be_visible()
    assert len(family.parent.ok("get", "/devices")["results"]) == 2


def test_a_browser_that_is_too_old_is_told_so(family, phone):
    page = phone(family.child, script="delete window.HTMLDialogElement")
    expect(heading(page, "This browser is too old for Rummy for Kids")).to_be_visible()
    page.wait_for_load_state("networkidle")
    expect(page.get_by_role("heading")).to_have_count(1)
