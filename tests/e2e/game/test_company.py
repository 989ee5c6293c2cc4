"""Stickers, sleep, and the way on to the next game."""

from playwright.sync_api import expect

from tests.e2e.accessibility import expect_accessible
from tests.e2e.app.screens import go
from tests.e2e.game.positions import hours_around_now


def test_from_a_sleeping_players_game_to_one_with_stickers(sit, server, family, phone):
    # A sleeping player has a moon and the next game is one tap away.
    family.change(family.relative, **hours_around_now("quiet"))
    waiting = server.arrange([family.child, family.parent], rack="y1 y5")
    table = sit("g4 b9", "r1 r2 r3", others=[family.relative])
    expect(table.page.locator("[data-seat=Grandpa]").get_by_alt_text("asleep")).to_be_visible()
    table.draw()
    expect(table.prompt).to_contain_text("Grandpa is asleep")

    onward = table.page.get_by_role("link", name="Next game: your turn with Mum")
    expect(onward).to_be_visible()
    expect_accessible(table.page)
    onward.tap()
    table.page.wait_for_url(f"**/games/{waiting}")
    table.wait_for_turn()
    assert table.rack_tiles() == ["y1", "y5"]

    # A sticker reaches a player who is there and one who comes later.
    table = sit("g4 b9", "r1 r2 r3")
    family.parent.ok("post", f"/games/{table.game}/stickers", sticker="clap")
    expect(table.page.get_by_role("img", name="Mum sent a sticker: Clap")).to_be_visible()

    table.button("Send a sticker").tap()
    expect_accessible(table.page)
    table.button("Heart").tap()
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    mums = phone(family.parent, f"/games/{table.game}")
    expect(mums.get_by_role("img", name="Ada sent a sticker: Heart")).to_be_visible()

    # A game that is not there says so.
    others = server.family().parent
    go(table.page, f"/games/{others.new_game(others, 'fox')}")
    expect(table.page.get_by_role("heading")).to_have_text("This game is not here any more.")
    expect_accessible(table.page)


def test_bedtime_puts_the_table_to_sleep_and_keeps_the_turn(sit, family, relay):
    relay.swallows_pushes = True  # so that it is the move that finds it out
    table = sit("b4 y1", "b1 b2 b3", device={"port": relay.port})
    table.tap("b4", onto="b3")
    table.page.wait_for_load_state("networkidle")
    family.change(family.child, **hours_around_now("bedtime"))
    table.done_button.tap()
    expect(table.page.get_by_role("heading")).to_have_text("The tiles are asleep.")
    expect_accessible(table.page)

    family.change(family.child, bedtime_from=None, bedtime_until=None)
    table.page.evaluate("dispatchEvent(new Event('focus'))")
    table.expect_melds("b1 b2 b3 b4")
    table.wait_for_turn()
    table.done()
