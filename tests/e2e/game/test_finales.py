"""Who is who on the smallest screens, and the ways on from a finale on several devices."""

from playwright.sync_api import expect

from tests.e2e.app.screens import button, field, go
from tests.e2e.game.test_endings import finale
from tests.e2e.game.test_room import overlap
from tests.e2e.path.solving import SMALL
from tests.e2e.table import BOXES, Table
from tests.harness.client import play_out

ROW = "r1 g9 b10 r7"


def expect_apart(page, these, those):
    ours, theirs = (page.evaluate(BOXES, selector) for selector in (these, those))
    assert ours
    assert theirs
    assert not [(a, b) for a in ours for b in theirs if overlap(a, b)]


def test_every_way_on_from_a_finale_leads_to_one_running_game(server, family, phone):
    mum, ada, ben = family.parent, family.child, family.add("Ben", "child")
    game = server.arrange([mum, ada, ben], rack="b9", table="r9 g9 y9", racks=["g1", "y2"])
    mum.move(game, "play", "r9 g9 y9 b9")
    tables = [Table(phone(child, f"/games/{game}", **SMALL)) for child in (ada, ben)]
    for table in tables:
        expect(finale(table)).to_have_accessible_name("Mum wins!")
    for table in tables:
        table.button("Together").tap(no_wait_after=True)
    for table in tables:
        table.page.wait_for_url(lambda url: game not in url)
    [together] = {table.page.url.rpartition("/")[2] for table in tables}
    assert ada.view(together)["together"]

    table = tables[0]
    tables[1].page.close()
    table.page.goto("/healthz")
    play_out(together, mum, ada, ben)
    table.page.goto(f"/games/{game}")
    finale(table).get_by_role("button", name="Play again").tap()
    table.page.wait_for_url(lambda url: game not in url)
    assert mum.view(table.page.url.rpartition("/")[2])["status"] == "playing"


def test_nothing_covers_a_face_the_track_or_the_guide(server, sit, family):
    mum, others = family.parent, [family.parent, "fox", "owl"]
    table = sit(
        "g4 b9", "r2 r3 r4", others=others, device={"viewport": {"width": 568, "height": 320}}
    )
    page = table.page
    expect_apart(page, "[data-tiles]", "[data-seat] .face")

    page.set_viewport_size(SMALL["viewport"])
    team = {"row": ROW, "goal": 34, "together": True, "opened": False}
    game = server.arrange([family.child, *others], rack="g4 b9", **team)
    go(page, f"/games/{game}")
    table.wait_for_turn()
    expect_apart(page, "[data-track] i", "[data-seat]")
    page.emulate_media(reduced_motion="no-preference")
    mum.ok("post", f"/games/{game}/stickers", sticker="clap")
    sticker = page.locator("[data-seat=Mum] [role=status] img")
    sticker.evaluate(
        "(it) => it.getAnimations().forEach((a) => { a.pause(); a.currentTime = 700 })"
    )
    expect_apart(page, "[data-seat] [role=status] img", "[data-prompt]")


def test_a_tap_on_the_game_that_is_ticked_chooses_it(family, phone):
    family.add("Bo", "child", stage="learning_numbers")
    page = phone(family.parent, "/new")
    expect(field(page, "Box game")).to_be_checked()
    field(page, "Box game").tap()
    page.get_by_label("Bo", exact=True).tap()
    button(page, "Play!").tap()
    page.wait_for_url("**/games/*")
    assert family.parent.view(page.url.rpartition("/")[2])["preset"] == "box"


def test_twins_at_a_small_table_and_a_team_that_got_nowhere(sit, family, server, phone):
    # No two seats look or sound the same.
    family.change(family.child, avatar="panda")
    twin = family.add("Ada", "child", avatar="panda")
    table = sit("g4 b9", "r2 r3 r4", others=[twin, "bunny", "bunny"], device=SMALL)
    seats = table.page.locator("[data-seat]")
    names = seats.evaluate_all("(all) => all.map((seat) => seat.dataset.seat)")
    assert names == ["Ada", "Ada 2", "Bunny", "Bunny 2"]
    assert [seat.locator(".avatar").inner_text() for seat in seats.all()] == ["", "2", "", "2"]

    # A team that got nowhere is not told that it was close.
    ada, mum = family.child, family.parent
    team = {"row": ROW, "goal": 34, "together": True, "opened": False, "pile": ""}
    game = server.arrange([ada, mum], rack="g4 b2", racks=["y1 y6"], **team)
    play_out(game, ada, mum)
    go(table.page, f"/games/{game}")
    expect(finale(table)).to_have_accessible_name("Good try, team!")
