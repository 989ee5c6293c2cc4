"""Both finales, the rematch, and ways out of a game."""

from playwright.sync_api import expect

from tests.e2e.accessibility import expect_accessible
from tests.e2e.table import Table
from tests.harness.client import PASSWORD
from tests.harness.processes import eventually


def finale(table):
    table.catch_up("dialog[open]")
    return table.page.get_by_role("dialog")


def test_going_out_ends_the_game_on_every_phone_and_both_get_one_rematch(sit, family, phone):
    table = sit("b9", "r9 g9 y9", racks=["y1 g5"])
    mums = Table(phone(family.parent, f"/games/{table.game}"))
    mums.catch_up()
    mums.tap("y1")
    table.play("r9 g9 y9 b9")

    expect(finale(table)).to_have_accessible_name("You win!")
    expect(finale(mums)).to_have_accessible_name("Ada wins!")
    expect(finale(mums)).to_contain_text("Well done, everyone")
    table.expect_rack_size(0)
    expect(mums.page.locator("[data-seat=Ada] [data-tiles]")).to_have_text("0")
    expect_accessible(table.page)
    mums.button("Close").tap()
    assert (len(mums.melds()), mums.rack_tiles()) == (1, ["y1", "g5"])
    expect_accessible(mums.page)

    for player in [table, mums]:
        player.button("Play again").tap()
        player.page.wait_for_url(lambda url: table.game not in url)
        player.expect_rack_size(9)
    assert table.page.url == mums.page.url
    assert len(family.parent.ok("get", "/games")["results"]) == 2


def test_ways_out_of_a_game_with_nobody_else_looking(sit, family):
    # When all pass the fewest tiles share the win.
    table = sit("g4 b9", "r1 r2 r3", others=["fox", "owl"], racks=["y10 y1", "g8 g1 b5"], pile="")
    expect(table.draw_button).to_have_accessible_name("Pass")
    table.draw()
    expect(finale(table)).to_have_accessible_name("You and Fox share the win!")
    expect(finale(table).get_by_role("img", name="Owl: 3 tiles left")).to_be_visible()
    expect_accessible(table.page)

    # A player leaves their seat to a bot.
    table = sit("g4 b9", "r1 r2 r3")
    table.button("Menu").tap()
    expect(table.button("Go on without Mum")).to_have_count(0)
    expect_accessible(table.page)
    table.button("Leave this game").tap()
    expect_accessible(table.page)
    table.button("A bot plays for me").tap()
    expect(table.page.locator("[data-seat=Bunny]")).to_be_visible()
    expect(table.rack).to_have_count(0)
    assert family.parent.view(table.game)["seats"][0]["bot"] == "bunny"

    # The only person in a game is offered no bot.
    table = sit("g4 b9", "r1 r2 r3", others=["fox"])
    for name in ["Menu", "Leave this game"]:
        table.button(name).tap()
    expect(table.button("Put the game away")).to_be_visible()
    expect(table.button("A bot plays for me")).to_have_count(0)


def test_a_parent_puts_away_a_game_that_has_gone_quiet(sit, family, phone):
    table = sit("g4 b9", "r1 r2 r3", others=[family.relative])
    mums = Table(phone(family.parent, f"/games/{table.game}"))
    expect(mums.prompt).to_contain_text("It is Ada")
    expect(mums.rack).to_have_count(0)
    expect_accessible(mums.page)
    for name in ["Menu", "Go on without Grandpa", "Put the game away"]:
        mums.button(name).tap()

    for player in [table, mums]:
        expect(finale(player)).to_contain_text("Nobody lost")
    assert family.parent.view(table.game)["status"] == "abandoned"


def test_on_a_shared_device_a_parent_acts_for_another_only_with_their_secret(server, family, phone):
    tablet = family.device_for(family.parent.id)
    family.share(tablet, family.child)
    game = server.arrange([family.parent, family.relative], rack="g4 b9")
    table = Table(phone(tablet, f"/games/{game}"))
    for name in ["Menu", "Go on without Grandpa"]:
        table.button(name).tap()
    secret = table.page.get_by_role("dialog").locator("input[type=password]")
    secret.fill(PASSWORD)
    expect(table.button("A bot plays for Grandpa")).to_have_count(0)
    expect_accessible(table.page)

    secret.press("Enter")
    table.button("A bot plays for Grandpa").tap()
    expect(table.page.locator("[data-seat=Bunny]")).to_be_visible()
    eventually(lambda: tablet.me()["device"]["locked"], "the device to lock again")
