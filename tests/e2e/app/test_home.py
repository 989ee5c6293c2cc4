import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.e2e.app.screens import button, check, field, heading, link, switch
from tests.harness.processes import eventually

NOTE_BADGE = "navigator.setAppBadge = async (count) => { window.badge = count; };"


def cards(page, name="Your games"):
    return page.get_by_role("list", name=name).get_by_role("link")


def test_the_inbox_puts_your_turn_first_and_follows_every_move(server, family, phone):
    mum, ada, grandpa = family.parent, family.child, family.relative
    now = datetime.now(UTC)
    start, end = (f"{now + timedelta(hours=hours):%H:%M}" for hours in (-1, 1))
    family.change(grandpa, quiet_from=start, quiet_until=end)
    server.arrange([mum, "fox"], rack="r1 r2", table="g5 b5 y5")
    with_ada = server.arrange([ada, mum], rack="r1 r2 r3 b9", table="g5 b5 y5")
    with_grandpa = server.arrange([grandpa, mum], rack="r5", table="g5 b5 y5")
    page = phone(mum)
    page.add_init_script(NOTE_BADGE)
    page.reload()
    expect(cards(page)).to_contain_text(["Your turn!", "Grandpa is asleep", "Waiting for Ada"])
    check(page, cards(page).nth(1).get_by_alt_text("asleep"))
    assert page.evaluate("badge") == 1

    ada.move(with_ada, "play", "g5 b5 y5, r1 r2 r3")
    expect(cards(page)).to_contain_text(["with Ada", "with Fox", "Grandpa is asleep"])
    expect(cards(page).first.locator("svg.tile")).to_have_count(6)
    assert page.evaluate("badge") == 2

    # A parent's socket also hears of games in which they have no seat.
    ada.new_game(ada, grandpa)
    grandpa.move(with_grandpa, "play", "r5 g5 b5 y5")
    expect(cards(page, "Finished")).to_contain_text(["Grandpa won"])
    expect(cards(page)).to_have_count(2)
    check(page, page.get_by_text("1 played"))

    cards(page).first.tap()
    page.wait_for_url(f"**/games/{with_ada}")


def test_the_inbox_holds_every_running_game_however_many(family, phone):
    for _ in range(14):
        family.parent.new_game(family.parent, family.relative)
    expect(cards(phone(family.parent))).to_have_count(14)


def test_a_new_child_is_offered_the_lessons_once(family, phone):
    page = phone(family.child)
    check(page, heading(page, "Shall we learn how to play?"))
    button(page, "Yes!").tap()
    page.wait_for_url("**/lessons")
    eventually(lambda: family.child.me()["player"]["lessons_offered"])

    tablet = phone(family.device_for(family.child.id))
    check(tablet, link(tablet, "play!"))
    expect(tablet.get_by_role("dialog")).to_have_count(0)
    expect(link(tablet, re.compile("Parents|Puzzles"))).to_have_count(0)


def test_a_child_starts_a_game_by_pictures_and_the_box_fits_the_players(family, phone):
    page = phone(family.child, "/new")
    expect(field(page, "Ada")).to_be_disabled()
    expect(button(page, "Play!")).to_be_disabled()
    small, big = page.get_by_label("Small box"), page.get_by_label("Big box")
    for guest in ("Mum", "Chick"):
        page.get_by_label(guest).tap()
    expect(small).to_be_checked()
    page.get_by_label("Owl").tap()
    expect(big).to_be_checked()
    expect(small).to_be_disabled()
    expect(page.get_by_label("Fox")).to_be_disabled()
    page.get_by_label("Chick").tap()
    expect(small).to_be_checked()

    switch(page, "House rule").tap()
    check(page, button(page, "Play!"))
    button(page, "Play!").dblclick()
    page.wait_for_url("**/games/*")
    [game] = family.child.ok("get", "/games")["results"]
    assert [seat["name"] for seat in game["seats"]] == ["Ada", "Mum", "Owl"]
    assert (game["edition"], game["table_on_opening"]) == ("reduced", True)


def test_long_names_with_markup_stay_text_and_fit_every_screen(server, family, phone):
    name = "<b>" + "W" * 33 + "</b>"
    family.change(family.parent, name=name)
    guest = family.add(name, "relative")
    server.arrange([guest, family.parent, "fox", "owl"], rack="r1")
    page = phone(family.parent, viewport={"width": 320, "height": 568})
    check(page, page.get_by_text(f"Waiting for {name}"))
    for path in ("/new", "/parents/family", "/parents/devices", f"/parents/players/{guest.id}"):
        page.goto(path)
        check(page, page.get_by_text(name).last)
