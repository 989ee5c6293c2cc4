"""Minutes played and the daily allowance. The phones' clocks are wound on, and nobody waits."""

import pytest
from playwright.sync_api import expect

from tests.e2e.accessibility import expect_accessible
from tests.e2e.app.screens import button, check, field, go, heading, link
from tests.e2e.path.solving import SMALL, finish, play_for, zone_at_noon
from tests.e2e.table import Table
from tests.harness.processes import eventually
from tests.harness.solved_puzzles import answer_to

REST = "Time for a rest!"


@pytest.fixture(autouse=True)
def at_noon(family):
    family.change(family.child, time_zone=zone_at_noon())


def appears_within_a_minute(locator):
    locator.page.keyboard.press("Shift")  # or the child would count as having wandered off
    return any(locator.page.clock.run_for(2000) or locator.count() for _ in range(32))


def minutes_of(family):
    return family.parent.ok("get", f"/players/{family.child.id}/learning")["minutes"][-1]["minutes"]


def test_it_warns_lets_the_turn_be_finished_holds_everywhere_and_a_parent_gives_more(
    server, family, phone
):
    family.parent.ok("put", "/me/credentials", pin="2468")
    parent = phone(family.parent, f"/parents/players/{family.child.id}", **SMALL)
    choice = field(parent, "Time for games, lessons and puzzles")
    expect(choice.locator(":checked")).to_have_text("No limit")
    choice.select_option(label="10 minutes a day")
    eventually(lambda: family.child.me()["player"]["daily_minutes"] == 10)
    game = server.arrange([family.child, family.parent], rack="r1 r2 r3 b9")
    page = phone(family.child, f"/games/{game}", clock=True, **SMALL)
    table = Table(page)
    table.wait_for_turn()

    for words in ["5 more minutes, and then it is time for a rest.", "Finish this one"]:
        play_for(page, 4)
        assert appears_within_a_minute(page.get_by_text(words))
        expect_accessible(page)
    table.play("r1 r2 r3")
    check(page, heading(page, REST))
    assert family.child.view(game)["rack"] == ["b9"]

    eventually(lambda: minutes_of(family) >= 10)
    second = phone(family.device_for(family.child.id), "/path/groups-1")
    expect(heading(second, REST)).to_be_visible()
    for address in ["/lessons/groups", f"/games/{game}"]:
        go(second, address)
        expect(heading(second, REST)).to_be_visible()

    third = phone(family.device_for(family.child.id), **SMALL)
    check(third, button(third, "More time"))
    expect(third.locator("[data-play], a[href='/new']")).to_have_count(0)
    third.close()

    button(page, "More time").tap()
    page.get_by_label("PIN or password").fill("1111")
    button(page, "Give 15 more minutes").tap()
    check(page, page.get_by_role("alert"))
    page.get_by_label("PIN or password").fill("2468")
    button(page, "Give 15 more minutes").tap()
    for device in (page, second):
        Table(device).expect_rack_size(1)

    link(parent, "Ada").first.tap()
    minutes = parent.get_by_role("region", name="Minutes played")
    # The minute in which the turn was finished does not come out of the quarter of an hour.
    extra = family.parent.ok("get", f"/players/{family.child.id}/learning")["extra_minutes"]
    assert extra in (16, 17)
    expect(minutes).to_contain_text(f"{10 + extra} allowed.")
    button(parent, "Give 15 more minutes").tap()
    check(parent, minutes.get_by_text(f"{25 + extra} allowed."))


def test_an_allowance_set_while_the_app_was_closed_gives_no_last_turn(server, family, phone):
    game = server.arrange([family.child, family.parent], rack="r1 r2 r3 b9")
    page = phone(family.child)
    expect(heading(page, "Ada")).to_be_visible()
    page.goto("about:blank")
    family.use_up_allowance(family.child)

    held, holding = [], True
    page.route("**/api/v1/me", lambda route: held.append(route) if holding else route.continue_())
    page.goto(f"/games/{game}")
    Table(page).wait_for_turn()
    page.wait_for_timeout(500)  # the minutes arrive before the new setting does
    holding = False
    for route in held:
        route.continue_()
    expect(heading(page, REST)).to_be_visible()
    assert held


def test_only_time_spent_playing_counts(family, phone):
    page = phone(family.child, "/path", clock=True)
    page.get_by_role("link", name="Puzzle 2", exact=True).first.tap(trial=True)
    play_for(page, 3)
    page.get_by_role("link", name="Puzzle 2", exact=True).first.tap()
    finish(page, answer_to("groups-2"))
    page.clock.run_for(6 * 60_000)
    link(page, "Back").tap()
    # Two minutes after the last touch, and however long the puzzle really took.
    eventually(lambda: minutes_of(family) in (2, 3))
