"""Seeing what the others did, live and after an absence."""

from playwright.sync_api import expect

from tests.e2e.table import Table, centre
from tests.harness.processes import eventually


def marked_new(table):
    new = table.page.get_by_role("button", name=", new")
    return sorted(new.evaluate_all("tiles => tiles.map((tile) => tile.dataset.tile)"))


def test_a_new_game_shows_the_deal_and_the_starting_draw(family, phone):
    game = family.parent.new_game(family.child, family.parent)
    *_, contest = family.child.ok("get", f"/games/{game}/events")["results"]
    table = Table(phone(family.child, f"/games/{game}"))

    # One tile each, even if a joker came up and was drawn again.
    table.page.wait_for_function(
        "() => document.querySelectorAll('[data-starting-draw] svg').length === 2"
    )
    table.catch_up()
    table.expect_rack_size(9)
    assert table.said()[0] == "Everyone gets 9 tiles."
    starter = table.page.locator("[data-seat][aria-current=true]")
    expect(starter).to_have_attribute("data-seat", ["Ada", "Mum"][contest["starter"]])


def test_the_others_moves_disturb_nothing(sit, family):
    # A bot adds one tile and no other meld moves.
    table = sit(
        "g1 y5", "r9 g9 y9, b1 b2 b3, r4 r5 r6", others=["bunny"], racks=["b4 y1"], pile="y7 y2"
    )
    before = table.places()
    table.draw()
    table.expect_melds("r9 g9 y9, b1 b2 b3 b4, r4 r5 r6")
    table.wait_for_turn()

    assert sorted(table.places().values()) == sorted(before.values())
    assert marked_new(table) == ["b4", "y7"]
    expect(table.page.locator("[data-seat=Bunny] [data-tiles]")).to_have_text("1")

    # An update waits for a held tile.
    table = sit("b9 y5", "b6 b7 b8", racks=["r1 r2 r3 g7"], pile="y7 y2")
    table.draw()
    table.catch_up("[data-seat=Mum][aria-current=true]")
    finger = table.hold("b9")
    finger.move(centre(table.on_table("b8")))

    family.parent.move(table.game, "play", "b6 b7 b8, r1 r2 r3")
    expect(table.page.locator("[data-seat=Mum] [data-tiles]")).to_have_text("1")
    table.expect_melds("b6 b7 b8")
    finger.up()
    table.expect_melds("b6 b7 b8 b9, r1 r2 r3")
    table.wait_for_turn()
    table.done()

    # Draw tapped twice against a fast bot draws one tile.
    table = sit("g1 y5", "r9 g9 y9", others=["chick"], racks=["b4 y1"], pile="y7 y2 r1 r3 b6")
    x, y = centre(table.draw_button)
    # The phone's clock is stopped, so the second tap is at once, and yet after the bot's move.
    table.page.clock.install(time=0)
    table.page.clock.pause_at(3600)
    table.page.touchscreen.tap(x, y)
    table.expect_rack_size(3)
    eventually(lambda: family.child.view(table.game)["seats"][1]["tiles"] == 3, "the bot's move")
    table.page.touchscreen.tap(x, y)
    table.page.clock.resume()
    table.wait_for_turn()
    assert family.child.view(table.game)["rack"] == ["g1", "y5", "y7"]


def test_each_player_is_shown_what_they_missed_once(server, family, phone):
    child, parent, relative = seats = [family.child, family.parent, family.relative]
    racks = ["r1 r2 r3 g7", "b5 b6 b7 y1"]
    game = server.arrange(seats, rack="g1 y5", racks=racks, opened=False, pile="y7 y2")
    child.move(game, "draw")
    parent.move(game, "play", "r1 r2 r3")
    relative.move(game, "play", "r1 r2 r3, b5 b6 b7")
    latest = child.view(game)["version"]

    def come_back(who):
        return Table(phone(who, f"/games/{game}"))

    table = come_back(child)
    expect(table.prompt).to_contain_text("Your turn")
    assert table.said()[:3] == [
        "Here is what happened.",
        "Mum puts down new tiles. red 1, red 2, red 3",
        "Grandpa puts down new tiles. blue 5, blue 6, blue 7",
    ]
    assert marked_new(table) == ["b5", "b6", "b7", "r1", "r2", "r3", "y7"]
    eventually(lambda: child.view(game)["seen"] == latest)
    assert parent.view(game)["seen"] < latest

    elsewhere = come_back(family.device_for(child.id))
    expect(elsewhere.prompt).to_contain_text("Your turn")
    assert len(elsewhere.said()) == 1

    mums = come_back(parent)
    mums.catch_up("[data-row]")
    mums.expect_melds("r1 r2 r3, b5 b6 b7")
    assert mums.said()[0] == "Here is what happened."
    assert marked_new(mums) == ["b5", "b6", "b7"]

    table.draw()
    table.expect_rack_size(4)
    assert marked_new(table) == ["y2"]
