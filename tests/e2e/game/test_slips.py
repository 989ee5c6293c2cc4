"""What a beginner is shown when she first meets a joker, and when she gets a meld wrong."""

from playwright.sync_api import expect

from tests.e2e.app.tour import ICONS
from tests.e2e.table import Table
from tests.harness.processes import eventually


def test_a_joker_is_introduced_once_and_a_slip_shows_the_way(server, family, phone):
    ada, mum = family.add("Ada", "child", stage="learning_numbers"), family.parent
    position = {"racks": ["b2 b3 g4 b4 y9"], "row": "y1 r5 g9 b7", "goal": 10, "opened": False}
    game = server.arrange([mum, ada], rack="r1 j r3 y5 y6 j g1", **position)
    mum.move(game, "play", "r1 j r3")
    page = phone(ada, f"/games/{game}")
    table = Table(page)
    table.expect_said("Look, a joker!")
    eventually(lambda: "joker-explained" in ada.me()["player"]["milestones"], "the milestone")
    table.wait_for_turn()

    table.tap("b2 b3 g4")
    table.done_button.tap()
    expect(table.prompt).to_contain_text("Look at your blue 4.")
    expect(page.get_by_role("button", name="does not fit")).to_have_attribute("data-tile", "g4")
    expect(page.get_by_role("button", name="hinted")).to_have_attribute("data-tile", "b4")
    expect(page.locator(".prompt svg.tile")).to_have_text(["2", "3", "4"])
    expect(page.locator("i.pending")).to_have_count(0)

    table.button("Start over").tap()
    table.tap("b2 b3 b4")
    expect(page.locator("i.pending")).to_have_count(3)
    expect(table.prompt).to_contain_text("tick")
    expect(page.locator(f"path[d='{ICONS['done']}']")).to_have_count(1)
    table.done()
    mum.move(game, "play", "r1 j r3, b2 b3 b4, y5 y6 j")
    table.expect_melds("r1 j r3, b2 b3 b4, y5 y6 j")
    expect(table.done_button).to_be_enabled()
    assert sum("joker" in words and "Look" in words for words in table.said()) == 1
