"""Making a turn by taps, by touch drags and by keyboard."""

from itertools import product

from playwright.sync_api import expect

from tests.e2e.game.positions import TACTICS
from tests.e2e.table import centre, melds_in

JOKERS = {
    "r8 r9 j": ["red 10"],
    "r9 r10 j": ["red 8"],
    "r5 j b5": ["a 5"],
    "r5 j j": ["red 6", "red 7"],
}


def faces_of(jokers):
    labels = jokers.evaluate_all("jokers => jokers.map(joker => joker.ariaLabel)")
    return [label.removeprefix("joker as ") for label in labels]


def unordered(table):
    return sorted(map(sorted, melds_in(table)))


def test_each_tactic_by_taps_and_by_drags(sit, family):
    for tactic, gesture in product(TACTICS, ["tap", "drag"]):
        before, rack, moves, after = TACTICS[tactic]
        table = sit(f"{rack} g1", before)
        for tile, onto in moves:
            getattr(table, gesture)(tile, onto)
        assert unordered(table.melds()) == unordered(after)
        table.done()

        *_, played = family.child.ok("get", f"/games/{table.game}/events")["results"]
        assert unordered(played["table"]) == unordered(after)
        assert tactic in played["tactics"]
        assert table.rack_tiles() == ["g1"]


def test_a_turn_by_keyboard(sit, family):
    table = sit("r3 g1 r1 r2 b9", "r9 g9 y9")
    keys = table.page.keyboard

    def tab_to(wanted, key="Tab"):
        for _ in range(20):
            if wanted.evaluate("element => element === document.activeElement"):
                return
            keys.press(key)
        raise AssertionError(f"the keyboard never reached {wanted}")

    tab_to(table.on_rack("r3"))
    for key in ["Space", "ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Space"]:
        keys.press(key)
    tab_to(table.new_meld, "Shift+Tab")
    keys.press("Enter")
    table.expect_melds("r9 g9 y9, r1 r2 r3")
    expect(table.page.locator("[data-announcer]")).to_contain_text("Sequence: red 1, red 2, red 3")

    tab_to(table.on_rack("g1"))
    for key in ["Space", "Escape", "ArrowRight", "Space"]:
        keys.press(key)
    tab_to(table.on_table("y9"), "ArrowLeft")
    keys.press("Enter")
    tab_to(table.done_button)
    keys.press("Enter")
    expect(table.prompt).to_contain_text("It is Mum")
    assert family.child.view(table.game)["rack"] == ["g1"]


def test_dragging(sit):
    # Chosen tiles are dragged together and sort themselves.
    table = sit("y5 y3 g1 y4", opened=False)
    for tile in ["y5", "y3", "y4"]:
        table.on_rack(tile).tap()
    table.drag("y3")
    table.expect_melds("y3 y4 y5")
    expect(table.prompt).to_contain_text("Looks good")

    # A drop beside a meld snaps in and the page holds still.
    table = sit("r4 g1", "r1 r2 r3")
    x, y = centre(table.on_table("r3"))
    table.page.evaluate("window.sameVisit = true")
    table.drag("r4", (x + 38, y + 12))
    table.expect_melds("r1 r2 r3 r4")

    finger = table.hold("r4")
    finger.move((x, 630), steps=8)
    assert table.page.evaluate("[scrollY, visualViewport.offsetTop, sameVisit]") == [0, 0, True]
    finger.up()

    # The table is out of bounds before opening.
    table = sit("b9 g1", "r9 g9 y9", opened=False)
    table.drag("b9", onto="y9")
    expect(table.prompt).to_contain_text("First lay three tiles")
    table.expect_melds("r9 g9 y9")

    # A sequence is divided from its end one tile at a time.
    table = sit("y7 b1", "y1 y2 y3 y4 y5 y6")
    table.drag("y6")
    table.drag("y5", onto="y6")
    table.expect_melds("y1 y2 y3 y4, y5 y6")
    table.drag("y7", onto="y6")
    table.done()
    table.expect_melds("y1 y2 y3 y4, y5 y6 y7")


def test_a_joker_shows_what_it_stands_for_even_after_a_reload(sit):
    for tiles, shown in JOKERS.items():
        table = sit(f"{tiles} g1", opened=False)
        jokers = table.felt.locator("[data-tile=j]")

        table.arrange(tiles)
        assert faces_of(jokers) == shown
        assert jokers.all_text_contents() == [face.split()[1] for face in shown]
        table.done()
        table.page.reload()
        expect(jokers).to_have_count(len(shown))
        assert faces_of(jokers) == shown


def test_each_refusal_says_what_to_do(sit, family):
    # A refused Done points at the fault and says why.
    table = sit("b10 b10 g1 g2", "r10 y10 g10")
    faulty = table.page.get_by_role("button", name="does not fit")
    version = family.child.view(table.game)["version"]

    table.done_button.tap()
    expect(table.prompt).to_contain_text("Put down a tile of your own")
    table.tap("g1 g2")
    expect(table.felt.get_by_role("group", name="Not finished")).to_be_visible()
    table.done_button.tap()
    expect(table.prompt).to_contain_text("three tiles or more")
    expect(faulty).to_have_count(2)

    table.button("Start over").tap()
    table.tap("b10", onto="g10")
    table.tap("b10", onto="g10")
    table.done_button.tap()
    expect(table.prompt).to_contain_text("Two tiles are the same")
    expect(faulty).to_have_text(["10", "10"])
    assert faulty.evaluate_all("tiles => tiles.map(tile => tile.dataset.tile)") == ["b10", "b10"]
    assert family.child.view(table.game)["version"] == version

    # Under the house rule an opening looks good only with a meld of one's own.
    table = sit("r4 g7 b7 y7 b1", "r1 r2 r3", opened=False, table_on_opening=True)
    table.tap("r4", onto="r3")
    expect(table.prompt).not_to_contain_text("Looks good")
    table.done_button.tap()
    expect(table.prompt).to_contain_text("also lay three tiles of your own")
    table.tap("g7 b7 y7")
    expect(table.prompt).to_contain_text("Looks good")
    table.done()

    # Swapping for a group's joker is told what to do and every flaw is marked.
    table = sit("y5 r1 r2 b9", "g5 b5 r5 j")
    table.tap("y5", onto="r5")
    table.tap("r1 r2")
    table.done_button.tap()
    expect(table.prompt).to_contain_text("The joker is free! Put it with other tiles.")
    expect(table.page.get_by_role("button", name="does not fit")).to_have_count(3)
    table.tap("j", onto="r2")
    table.done()


def test_the_rack_and_the_draft(sit, family):
    # Undo, Start over and sorting.
    rack = "y7 r2 g7 r1 r3 b2"
    table = sit(rack, opened=False)
    table.tap("r2 r1")
    table.tap("r3", onto="r2")
    table.button("Undo").tap()
    table.expect_melds("r1 r2")
    table.tap("r3", onto="r2")
    table.button("Start over").tap()
    table.expect_melds("")
    assert table.rack_tiles() == rack.split()

    table.button("Sort by colour").tap()
    assert " ".join(table.rack_tiles()) == "r1 r2 r3 g7 b2 y7"
    table.button("Sort by number").tap()
    assert " ".join(table.rack_tiles()) == "r1 r2 b2 r3 g7 y7"

    # The rack's order and a half-made turn outlive the app.
    table = sit("y7 r2 g7 r1 b2", opened=False, racks=["g1 g2 g3 y1"], pile="y10 y9")
    x, y = centre(table.on_rack("y7"))
    table.drag("b2", (x - 15, y))
    table.tap("r1 r2")
    table.page.goto("about:blank")
    table.page.goto(f"/games/{table.game}")
    table.expect_melds("r1 r2")
    assert table.rack_tiles() == ["b2", "y7", "g7"]

    table.draw_button.tap()
    table.button("Keep playing").tap()
    table.expect_melds("r1 r2")
    table.draw_button.tap()
    table.button("New tile").tap()
    table.expect_rack_size(6)
    family.parent.move(table.game, "play", "g1 g2 g3")
    table.expect_melds("g1 g2 g3")
    assert " ".join(table.rack_tiles()) == "b2 y7 r2 g7 r1 y10"
