"""Screen readers, reduced motion, and slow connections."""

import gzip

from playwright.sync_api import expect

from tests.e2e.accessibility import expect_accessible
from tests.e2e.table import Table

FIRST_SCREEN_BUDGET = 80_000
SCRIPT_BUDGET = 120_000

COUNT_MOTION = """() => {
  window.motions = 0;
  requestAnimationFrame(function count() {
    motions += document.getAnimations().length;
    requestAnimationFrame(count);
  });
}"""


def test_with_a_screen_reader_and_with_reduced_motion(sit, family):
    # The table in the middle of a turn.
    table = sit("g7 g8 y1", "b5 b6 j, r9 g9 y9", others=[family.parent, "fox", family.relative])
    expect_accessible(table.page)
    table.tap("g7 g8")
    announcer = table.page.locator("[aria-live=polite][data-announcer]")
    expect(announcer).to_have_text("Moved green 7, green 8. Not finished: green 7, green 8.")
    table.done_button.tap()
    table.on_rack("y1").tap()
    expect(table.button("yellow 1")).to_have_attribute("aria-pressed", "true")
    expect(table.button("joker as blue 7")).to_be_visible()
    expect_accessible(table.page)
    table.draw_button.tap()
    expect(table.page.get_by_role("dialog")).to_be_visible()
    expect_accessible(table.page)

    # Nothing is animated for those who ask.
    for wish, moves in [("reduce", False), ("no-preference", True)]:
        table.page.emulate_media(reduced_motion=wish)
        table = sit("b9", "r9 g9 y9")
        table.page.evaluate(COUNT_MOTION)
        table.done_button.tap()
        table.play("r9 g9 y9 b9")
        table.catch_up("dialog[open]")
        table.settle()
        assert (table.page.evaluate("motions") > 0) == moves


def test_the_way_to_the_table_stays_within_its_budget_and_on_this_host(server, family, phone):
    game = server.arrange([family.child, family.parent], rack="r1 r2")
    family.change(family.child, milestones=["lesson-first-steps"])
    page = phone(family.child, "/")
    card = page.locator(f"a[href='/games/{game}']")
    card.wait_for()
    assert 20_000 < script_weight(page, server, family) <= FIRST_SCREEN_BUDGET
    card.tap()
    Table(page).wait_for_turn()
    assert script_weight(page, server, family) <= SCRIPT_BUDGET

    # And the server does send them compressed.
    loaded = page.evaluate("performance.getEntriesByType('resource').map((it) => it.toJSON())")
    scripts = [file for file in loaded if file["name"].endswith(".js")]
    assert 0 < sum(file["encodedBodySize"] for file in scripts) <= SCRIPT_BUDGET
    largest = max(scripts, key=lambda file: file["decodedBodySize"])
    assert largest["encodedBodySize"] < largest["decodedBodySize"] / 2


def script_weight(page, server, family):
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    origin = page.evaluate("location.origin")
    assert all(address.startswith(f"{origin}/") for address in fetched)
    scripts = {address.removeprefix(origin) for address in fetched if address.endswith(".js")}
    bodies = [family.child.http.get(server.url + path).content for path in scripts]
    weight = sum(len(gzip.compress(body)) for body in bodies)
    print(f"{weight} bytes of gzipped script in {len(scripts)} files")
    return weight
