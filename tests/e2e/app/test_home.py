from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.e2e.app.screens import button, check, field, go, link, switch
from tests.e2e.non_reader import NonReader
from tests.e2e.table import double_tap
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
    page = phone(mum, script=NOTE_BADGE)
    expect(cards(page)).to_contain_text(["Your turn!", "Grandpa is asleep", "Waiting for Ada"])
    check(page, cards(page).nth(1).get_by_alt_text("asleep"))
    page.wait_for_function("() => window.badge === 1")

    ada.move(with_ada, "play", "g5 b5 y5, r1 r2 r3")
    expect(cards(page)).to_contain_text(["with Ada", "with Fox", "Grandpa is asleep"])
    expect(cards(page).first.locator("svg.tile")).to_have_count(6)
    page.wait_for_function("() => window.badge === 2")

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


def test_play_leads_to_a_waiting_turn_then_a_lesson_once_then_the_usual_game(server, family, phone):
    ada = family.add("Ada", "child", stage="learning_numbers", lessons_done=["first-steps"])
    game = server.arrange([ada, family.parent], rack="b9", table="r9 g9 y9")
    page = phone(ada)
    check(page, page.get_by_text("Your game is waiting!"))
    expect(link(page, "Parents")).to_have_count(0)
    button(page, "Play").tap()
    page.wait_for_url(f"**/games/{game}")

    ada.move(game, "play", "r9 g9 y9 b9")
    page.goto("about:blank")
    tablet = phone(family.device_for(ada.id))
    expect(tablet.locator("[data-play=lesson]")).to_be_visible()
    button(tablet, "Play").tap()
    tablet.wait_for_url("**/lessons/add?then=game")
    link(tablet, "Back").tap()
    expect(tablet.locator("[data-play=game]")).to_be_visible()
    eventually(lambda: "lesson-add" in ada.me()["player"]["milestones"])

    double_tap(button(tablet, "Play"))
    tablet.wait_for_url("**/games/*")
    [new] = (game for game in ada.ok("get", "/games")["results"] if game["turn"] is not None)
    assert (new["face_up"], new["goal"], new["seats"][1]["bot"]) == (4, 10, "buddy")


def test_an_adult_is_offered_the_how_to_once(family, phone):
    page = phone(family.relative, viewport={"width": 320, "height": 568})
    check(page, link(page, "How to play"))
    link(page, "How to play").tap()
    check(page, page.get_by_text("A joker stands for any tile"))
    link(page, "Got it").tap()
    button(page, "Play").wait_for()
    expect(link(page, "How to play")).to_have_count(0)
    eventually(lambda: family.relative.me()["player"]["milestones"] == ["how-to"])


def test_a_parent_picks_a_stage_from_pictures_which_sets_the_help(family, phone):
    page = phone(family.parent, "/parents/family", viewport={"width": 320, "height": 568})
    button(page, "Add a player").tap()
    field(page, "Name").fill("Ben")
    field(page, "Plays well").tap()
    check(page, page.get_by_text("The big box, with small hints"))
    button(page, "Add").tap()
    ben = eventually(lambda: family.parent.ok("get", "/players")["results"][1:])[0]
    assert ben["default_game"] == "big_box"

    go(page, f"/parents/players/{ben['id']}")
    expect(switch(page, "Read aloud")).not_to_be_checked()
    field(page, "Just learning numbers").tap()
    expect(switch(page, "Read aloud")).to_be_checked()
    expect(field(page, "First steps")).to_be_checked()


def test_a_child_starts_a_game_by_pictures_and_the_box_fits_the_players(family, phone):
    page = phone(family.child, "/new")
    expect(field(page, "Ada")).to_be_disabled()
    expect(button(page, "Play!")).to_be_disabled()
    small, big = field(page, "Box game"), field(page, "Big box")
    for guest in ("Mum", "Chick"):
        page.get_by_label(guest).tap()
    expect(small).to_be_checked()
    page.get_by_label("Owl").tap()
    expect(big).to_be_checked()
    expect(small).to_be_disabled()
    expect(page.get_by_label("Fox")).to_be_disabled()
    page.get_by_label("Chick").tap()
    expect(small).to_be_checked()

    field(page, "Together").tap()
    page.get_by_text("Options for grown-ups").tap()
    for option in ("Harder goal", "House rule"):
        switch(page, option).tap()
    check(page, button(page, "Play!"))
    button(page, "Play!").dblclick()
    page.wait_for_url("**/games/*")
    [game] = family.child.ok("get", "/games")["results"]
    assert [seat["name"] for seat in game["seats"]] == ["Ada", "Mum", "Owl"]
    rules = [game[rule] for rule in ("edition", "together", "goal", "table_on_opening")]
    assert rules == ["extended", True, 72, True]


def test_long_names_with_markup_stay_text_and_fit_every_screen(server, family, phone):
    name = "<b>" + "W" * 33 + "</b>"
    family.change(family.parent, name=name)
    guest = family.add(name, "relative")
    server.arrange([guest, family.parent, "fox", "owl"], rack="r1")
    page = phone(family.parent, viewport={"width": 320, "height": 568})
    check(page, page.get_by_text(f"Waiting for {name}"))
    for path in ("/new", "/parents/family", "/parents/devices", f"/parents/players/{guest.id}"):
        go(page, path)
        check(page, page.get_by_text(name).last)


def test_the_hand_follows_what_a_late_answer_moves(family, phone):
    page, held = (
        phone(
            family.child,
            "/healthz",
            viewport={"width": 820, "height": 1180},
            script=NonReader.SCRIPT,
        ),
        [],
    )
    page.route("**/api/v1/players", lambda route: held.append(route), times=1)
    child = NonReader(page)
    page.goto("/new")
    # The gesture is held, or on a slow machine it might be over before the answer comes.
    page.wait_for_function(
        "() => document.querySelector('[data-finger]')?.getAnimations().some((it) => !it.pause())"
    )
    before = page.locator("[data-bot=buddy]").bounding_box()
    eventually(lambda: page.evaluate("1") and held, "the request")[0].continue_()
    field(page, "Mum").wait_for()
    child.expect_hand_on("label:has([data-bot=buddy])")
    assert page.locator("[data-bot=buddy]").bounding_box() != before
