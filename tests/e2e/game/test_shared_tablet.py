"""Two players of one game who pass one device between them."""

from playwright.sync_api import expect

from tests.e2e.accessibility import expect_accessible
from tests.e2e.speech import expect_said, heard, record_speech, turn_prompts
from tests.e2e.stored import all_stored
from tests.e2e.table import Table
from tests.harness.processes import eventually

NOTE_HEADINGS = """window.headings = new Set();
new MutationObserver(() => headings.add(document.querySelector('h1')?.textContent))
  .observe(document, { subtree: true, childList: true });"""


def expect_hand_over(table, name):
    table.catch_up("#app h1:not(.visually-hidden)")
    expect(table.page.get_by_role("heading")).to_have_text(f"Pass it to {name}!")
    expect(table.page.locator("[data-piece]")).to_have_count(0)


def test_a_game_to_the_end_on_a_shared_device(sit, family):
    family.share(family.child, family.relative)
    others = {"others": [family.relative], "racks": ["b1 b2 b3 y8"], "pile": "y1 y2"}
    table = sit("r1 r2 r3 b4", opened=False, **others)

    def hand_to(name):
        expect_hand_over(table, name)
        expect_accessible(table.page)
        table.button(f"I am {name}").tap()
        table.wait_for_turn()

    table.play("r1 r2 r3")
    hand_to("Grandpa")
    assert table.rack_tiles() == ["b1", "b2", "b3", "y8"]
    table.play("r1 r2 r3, b1 b2 b3")
    hand_to("Ada")
    assert table.rack_tiles() == ["b4"]
    table.play("r1 r2 r3, b1 b2 b3 b4")
    table.catch_up("dialog[open]")
    expect(table.page.get_by_role("dialog")).to_have_accessible_name("Ada wins!")


def test_a_shared_device_opened_on_anothers_turn_shows_no_rack(server, family, phone):
    family.share(family.child, family.relative)
    game = server.arrange([family.parent, family.relative, family.child], rack="r1 r2 r3 b4")
    family.parent.move(game, "play", "r1 r2 r3")
    seen = family.child.view(game)["seen"]
    table = Table(phone(family.child, f"/games/{game}"))

    expect(table.button("I am Grandpa")).to_be_visible()
    assert table.said() == []
    assert family.child.view(game)["seen"] == seen
    table.button("Still Ada").tap()
    table.expect_said("Mum puts down new tiles")
    table.expect_melds("r1 r2 r3")
    expect(table.rack).to_have_count(0)
    expect_accessible(table.page)
    table.button("Pass it on").tap()
    expect_hand_over(table, "Grandpa")


def test_nothing_of_a_rack_is_spoken_beside_an_opponent(sit, family):
    family.share(family.child, family.relative)
    family.change(family.child, read_aloud=True, hint_depth=2, nudge_percent=100)
    table = sit("r1 r2 r3 b9", others=[family.relative], pile="y7 y2")
    record_speech(table.page)
    for words in ("Yes, you can play", "Look at your red"):
        table.button("Hint").tap()
        expect(table.prompt).to_contain_text(words)
    table.button("Say it again").tap()
    expect_said(table.page, "Look! This hint is just for you.")
    table.draw()
    expect(table.prompt).to_contain_text("You got a yellow 7.")
    table.page.wait_for_function("() => heard.includes('You took a new tile.')")
    expect_hand_over(table, "Grandpa")
    hand_over = f"Pass it to {family.relative.me()['player']['avatar'].title()}!"
    expect_said(table.page, hand_over)
    assert set(heard(table.page)) - turn_prompts() == {
        "Look!",
        "This hint is just for you.",
        "You took a new tile.",
        hand_over,
    }


def test_a_hand_over_does_not_bounce_back_when_pushes_are_lost(sit, family, relay):
    family.share(family.child, family.relative)
    relay.swallows_pushes = True
    table = sit("r1", others=[family.relative], pile="y7 y2 g1", device={"port": relay.port})
    for name in ("Grandpa", "Ada"):
        table.draw()
        expect_hand_over(table, name)
        table.page.evaluate(NOTE_HEADINGS)
        table.button(f"I am {name}").tap()
        table.wait_for_turn()
        shown = table.page.evaluate("[...headings]")
        assert {words for words in shown if words and "Pass" in words} <= {f"Pass it to {name}!"}


def test_the_device_changes_hands_offline_and_each_move_is_its_players(sit, family, relay):
    family.share(family.child, family.relative)
    others = {"others": [family.relative], "racks": ["b1 b2 b3 y8"], "pile": "y1 y2 y3"}
    table = sit("r1 r2 r3 b4", device={"port": relay.port}, **others)
    table.play("r1 r2 r3")
    expect_hand_over(table, "Grandpa")
    saved = f"{family.relative.id}:game:{table.game}"
    eventually(lambda: saved in all_stored(table.page), "Grandpa's copy of the game")

    relay.cut()
    table.button("I am Grandpa").tap()
    table.wait_for_turn()
    table.tap("b1 b2 b3")
    table.done_button.tap()
    expect_hand_over(table, "Ada")
    table.button("I am Ada").tap()
    expect(table.prompt).to_contain_text("move will go when we are back online")
    assert table.rack_tiles() == ["b4"]

    relay.mend()
    table.expect_melds("r1 r2 r3, b1 b2 b3")
    table.wait_for_turn()
    assert family.relative.view(table.game)["rack"] == ["y8"]
    eventually(lambda: family.child.me()["player"]["name"] == "Ada")


def test_the_switcher_marks_whose_turns_are_waiting(server, family, phone):
    family.share(family.child, family.relative)
    family.change(family.child, milestones=["lesson-first-steps"])
    games = [server.arrange([family.parent, family.relative], rack="r1") for _ in range(2)]
    family.parent.move(games[0], "draw")
    page = phone(family.child)
    players = page.get_by_role("group", name="Who is playing?").get_by_role("button")
    expect(players.filter(has_text="Grandpa")).to_have_accessible_name("1 turn waiting Grandpa")
    family.parent.move(games[1], "draw")
    expect(players.filter(has_text="Grandpa")).to_have_accessible_name("2 turns waiting Grandpa")
    expect(players.filter(has_text="Ada")).to_have_accessible_name("Ada")
    expect_accessible(page)
