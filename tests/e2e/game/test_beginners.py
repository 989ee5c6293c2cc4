"""The face-up row, the track, and what the guide notices, offers and forgives."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import expect_accessible
from tests.e2e.app.screens import go
from tests.e2e.game.positions import TACTICS
from tests.e2e.speech import expect_said, record_speech
from tests.e2e.table import Table, centre
from tests.harness.processes import eventually

SMALL = {"viewport": {"width": 320, "height": 568}}
FIRST_STEPS = {"row": "r3 g9 b10 y1", "goal": 10, "device": SMALL}


@pytest.fixture
def beginner(family):
    family.change(family.child, stage="learning_numbers")
    return family.child


def offered(table):
    return table.page.locator("[data-zone=face-up] [data-tile]")


def take(table, tile):
    table.page.locator(f"[data-zone=face-up] [data-tile={tile}]").tap()


def row_of(table):
    return " ".join(offered(table).evaluate_all("(all) => all.map((it) => it.dataset.tile)"))


def finale(table):
    table.catch_up("dialog[open]")
    return table.page.get_by_role("dialog")


def test_a_face_up_tile_is_taken_put_back_played_and_kept(sit, family, phone):
    table = sit("r1 r2 b5", racks=["g1 g5 y8"], pile="b7 y4 r9 g2", opened=False, **FIRST_STEPS)
    record_speech(table.page)
    expect_accessible(table.page)
    take(table, "g9")
    take(table, "y1")
    assert (row_of(table), table.rack_tiles()[-1]) == ("r3 g9 b10", "y1")
    table.button("Put the tile back").tap()
    assert row_of(table) == "r3 g9 b10 y1"

    take(table, "r3")
    table.tap("r1 r2")
    expect_said(table.page, "1, 2, 3! Tap the green tick.")
    take(table, "g9")
    expect(table.prompt).to_contain_text("Just one tile")
    table.drag("r3", centre(table.page.locator("[data-zone=face-up]")))
    table.expect_melds("r1 r2")
    table.button("Undo").tap()
    table.page.reload()
    table.wait_for_turn()
    table.done()
    expect(table.page.locator("[data-seat=Ada]")).to_contain_text("Ada, 3 tiles laid")
    expect(offered(table)).to_have_count(4)
    assert row_of(table) == "b7 g9 b10 y1"

    # Mum is shown the row as it was, and then the play.
    mums = Table(phone(family.parent, f"/games/{table.game}"))
    expect(mums.prompt).to_contain_text("Your turn")
    assert any("Ada puts down new tiles" in words for words in mums.said())
    assert row_of(mums) == "b7 g9 b10 y1"
    take(mums, "g9")
    mums.done()
    expect(table.prompt).to_contain_text("Mum took the green 9.")
    assert "g9" in family.parent.view(table.game)["rack"]


def test_two_ways_in_which_first_steps_ends(sit, family):
    # With the pile empty the row must be used and a blocked game is pictured.
    table = sit("g4 b9", "r5 r6 r7 r8, y5 y6 y7", racks=["g1"], pile="", **FIRST_STEPS)
    table.draw_button.tap()
    expect(table.prompt).to_contain_text("The pile is empty")
    for player, tile in zip(cycle([family.child, family.parent]), row_of(table).split()):
        assert player.move(table.game, "take", tile=tile).is_success
    for player in (family.child, family.parent):
        assert player.move(table.game, "pass").is_success

    expect(finale(table)).to_have_accessible_name("You win!")
    expect(finale(table)).to_contain_text("nearest the flag wins")
    expect(finale(table).locator("[data-blocked] [data-at='4']")).to_be_visible()
    expect_accessible(table.page)

    # After a loss a child sees their best move and may look back or play together.
    table = sit("b1 b2 b3 y7", "r6 r7 r8", racks=["g4 g5 g6"], **FIRST_STEPS)
    family.child.move(table.game, "draw")
    family.parent.move(table.game, "play", "r6 r7 r8, g4 g5 g6")
    expect(finale(table)).to_have_accessible_name("Mum wins!")
    expect(table.page.locator("[data-best='0']")).to_contain_text("red 6, red 7, red 8")
    expect_accessible(table.page)

    table.page.get_by_role("link", name="Look back").tap()
    expect(table.button("Show me")).to_be_visible()
    assert row_of(table) == "r3 g9 b10 y1"

    for _ in range(2):
        go(table.page, f"/games/{table.game}")
        finale(table).get_by_role("button", name="Together").tap()
        table.page.wait_for_url(lambda url: table.game not in url)
    [together] = (game for game in family.child.ok("get", "/games")["results"] if game["together"])
    assert (together["goal"], [seat["name"] for seat in together["seats"]]) == (20, ["Ada", "Mum"])


def test_the_guide_forgives_cheers_and_points_for_a_beginner(sit, beginner):
    # A stray tap breaks no meld but a real borrow is cheered once.
    table = sit("b4 g4 r9 y2 b7 g7", "y4 y5 y6 y7 y8, r6 r7 r8", **FIRST_STEPS)
    table.on_table("y6").tap()
    table.new_meld.tap()
    expect(table.prompt).to_contain_text("That one lives there")
    table.tap("r7 r9", onto="r8")
    table.expect_melds("y4 y5 y6 y7 y8, r6 r7 r8 r9")

    table.tap("y4 b4 g4")
    table.done()
    expect(table.page.locator("[data-clever=borrow]")).to_contain_text("Borrow!")
    expect_accessible(table.page)
    eventually(lambda: "used-borrow" in beginner.me()["player"]["milestones"])

    again = sit("b4 g4 y2", "y4 y5 y6 y7", **FIRST_STEPS)
    again.play("y5 y6 y7, y4 b4 g4")
    again.expect_said("It is Mum")
    assert not any("borrowed" in words for words in again.said())

    # The other clever moves are cheered by name.
    for tactic, name in [("divide", "Divide!"), ("free_joker", "Free the joker!")]:
        before, rack, drags, _ = TACTICS[tactic]
        table = sit(f"{rack} g1", before, **FIRST_STEPS)
        for tile, onto in drags:
            table.drag(tile, onto)
        table.done()
        expect(table.page.locator("[data-clever]")).to_contain_text(name)

    # Before a blind draw the guide points once at a useful tile.
    table = sit("g8 b2 y5", "r5 r6 r7", **FIRST_STEPS | {"row": "r1 g9 b10 y1"})
    table.draw_button.tap()
    expect(table.prompt).to_contain_text("could help soon")
    expect(table.page.locator("[data-finger]")).to_have_count(1)
    table.draw_button.tap()
    table.expect_rack_size(4)
    assert row_of(table) == "r1 g9 b10 y1"


def test_a_lesson_is_offered_once_when_it_would_help_and_leads_back(sit, family, beginner):
    family.change(beginner, milestones=["first-finale"])
    table = sit("b4 g4 y2", "y4 y5 y6 y7", row="r1 g9 b10 r7", goal=10)
    table.draw_button.tap()
    expect(table.page.get_by_role("dialog")).to_contain_text("I know a trick")
    expect_accessible(table.page)
    table.page.get_by_role("link", name="Show me").tap()
    table.page.wait_for_url(f"**/lessons/borrow?then=/games/{table.game}")
    table.page.get_by_role("link", name="Back").tap()
    table.wait_for_turn()

    # Until the lesson is done, the guide keeps quiet about that play.
    table.draw_button.tap()
    table.expect_rack_size(4)


def test_a_child_who_has_outgrown_first_steps_is_offered_the_box(server, sit, family, beginner):
    def win():
        position = {"rack": "b9", "table": "r9 g9 y9", "row": "r1 g3 b5 y7", "goal": 10}
        game = server.arrange([beginner, family.parent], preset="first_steps", **position)
        assert beginner.move(game, "play", "r9 g9 y9 b9").is_success
        return game

    games = [win() for _ in range(5)]
    eventually(lambda: beginner.ok("get", f"/games/{games[-1]}/highlights")["next_game"])
    table = sit("b9", "r9 g9 y9", **FIRST_STEPS)
    table.play("r9 g9 y9 b9")
    finale(table).get_by_role("button", name="Box game").tap()
    table.page.wait_for_url(lambda url: table.game not in url)
    player = beginner.me()["player"]
    assert player["default_game"] == "box"
    eventually(lambda: "offered-box" in beginner.me()["player"]["milestones"], "the milestone")
    assert beginner.view(table.page.url.rpartition("/")[2])["goal"] is None


def test_a_puzzle_waits_for_the_lesson_of_its_tactic(server, family, phone):
    position = {"rack": "b4 g4", "table": "y4 y5 y6 y7, r1 r2 r3", "racks": ["y8"]}
    game = server.arrange([family.child, family.parent], **position)
    family.child.move(game, "draw")
    family.parent.move(game, "play", "y4 y5 y6 y7 y8, r1 r2 r3").raise_for_status()
    eventually(lambda: family.child.ok("get", "/puzzles")["results"], "the worker's review")
    page = phone(family.child, "/puzzles")
    expect(page.get_by_role("heading")).to_contain_text("need a new trick")
    expect_accessible(page)
    page.get_by_role("link", name="New trick").tap()
    page.wait_for_url("**/lessons/borrow?then=/puzzles")
