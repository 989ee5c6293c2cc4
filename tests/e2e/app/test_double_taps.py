"""A double tap has one effect, and its second half does not land on what comes up next."""

from playwright.sync_api import expect

from tests.e2e.app.screens import button, link, switch
from tests.e2e.table import Table, double_tap


def test_at_the_table(server, family, phone):
    game = server.arrange([family.child, family.parent], rack="r1 r2 r3 b9 g4")
    table = Table(phone(family.child, f"/games/{game}"))
    table.wait_for_turn()
    hints = []
    table.page.on("request", lambda call: call.url.endswith("/hints") and hints.append(call))
    double_tap(table.button("Hint"))
    expect(table.prompt).to_contain_text("Yes, you can play")

    # The second tap would fall beside the dialog, and close it.
    double_tap(table.button("Menu"))
    double_tap(table.button("Sound"))
    expect(table.button("Sound")).to_have_attribute("aria-pressed", "false")
    table.button("Close").tap()

    for tile in ("b9", "g4"):
        table.tap(tile)
    double_tap(table.button("Undo"))
    table.expect_melds("")
    assert len(hints) == 1


def test_between_screens(family, phone):
    page = phone(family.parent, f"/parents/players/{family.child.id}")
    stickers = switch(page, "Stickers")
    double_tap(stickers)
    expect(stickers).not_to_be_checked()

    # Home lies where Back did.
    double_tap(link(page, "Back"))
    expect(button(page, "Add a player")).to_be_visible()
    assert page.url.endswith("/parents/family")
