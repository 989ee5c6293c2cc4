"""A child's first games, with every word blanked out and no speech synthesis."""

from playwright.sync_api import expect

from tests.e2e.accessibility import expect_accessible
from tests.e2e.non_reader import BEE, CROWN, Listener, NonReader
from tests.e2e.speech import heard
from tests.e2e.words import words
from tests.harness.processes import eventually

SMALL_PHONE = {"width": 320, "height": 568}
TABLET = {"width": 820, "height": 1180}
BEST_MOVE = "dialog button:has(img[src*=avatars]):has(svg.tile)"


def test_from_the_first_launch_through_a_lesson_to_the_finale_of_first_steps(family, phone):
    ada = family.add("Ada", "child", stage="learning_numbers")
    page = phone(ada, viewport=SMALL_PHONE, script=Listener.SCRIPT)
    child = Listener(page)

    child.tap(BEE)  # a browser allows no sound before the first tap
    child.follow_hand()
    page.wait_for_url("**/lessons/first-steps*")
    child.play_until("main:has(img[src$='flag.svg'])")
    [game] = ada.ok("get", "/games")["results"]
    assert (game["face_up"], game["goal"], game["seats"][1]["bot"]) == (4, 10, "buddy")

    child.play_until(CROWN)
    expect(page.locator(BEST_MOVE)).to_be_visible()
    page.wait_for_function("() => heard.includes('Look at your best move!')")
    lesson = [
        f"lesson-first-steps-{part}" for part in (*map("tasks-{}".format, range(5)), "learnt")
    ]
    assert child.prompts > {words("en", line) for line in ("guide-hello", *lesson)}
    assert "Your turn!" in heard(page)
    expect_accessible(page)
    assert page.evaluate(
        "(({ scrollHeight, clientHeight }) => scrollHeight <= clientHeight)"
        "(document.querySelector('dialog > *'))"
    ), "the finale does not fit"
    assert ada.view(game["id"])["status"] == "finished"
    assert ada.me()["player"]["lessons_done"][0] == "first-steps"

    child.tap("dialog svg:has(path[d^='M19.5 13'])")
    eventually(lambda: len(ada.ok("get", "/games")["results"]) == 2, "another game")


def test_two_children_finish_a_together_game_on_one_tablet(family, phone):
    ada = family.add("Ada", "child", stage="learning_numbers", avatar="panda")
    ben = family.add("Ben", "child", stage="learning_numbers", avatar="frog")
    family.share(ada, ben)
    page = phone(ada, viewport=TABLET, script=NonReader.SCRIPT)
    children = NonReader(page)

    children.tap("nav svg.tile")
    children.tap("label img[src$='together.svg']")
    children.tap("label img[src$='frog.svg']")
    children.play_until("dialog img[src$='panda.svg']")

    [game] = ben.ok("get", "/games")["results"]
    assert (game["together"], game["goal"], game["status"]) == (True, 20, "finished")
    expect(page.locator(CROWN)).to_have_count(len(game["winners"]))
    assert game["winners"] == ([0, 1] if game["ending"] == "goal" else [])
    # The one finale shows each child's best move.
    for seat in (seat for seat in game["seats"] if seat["laid"]):
        expect(page.locator(f"{BEST_MOVE} img[src$='{seat['avatar']}.svg']")).to_be_visible()
    expect_accessible(page)
