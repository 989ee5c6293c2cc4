"""What one device does shows on the others, once, and a lost reply costs nothing."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.e2e.app.screens import button, check, field, fill, go, heading, link, switch
from tests.harness.client import PASSWORD
from tests.harness.processes import eventually

SMALL = {"viewport": {"width": 320, "height": 568}}


def lose_next_reply(page, server, path):
    """The server does what was asked, and the page hears nothing, not even a cookie."""

    def lose(route):
        request = route.request
        headers = request.all_headers() | {"origin": server.url}
        other = server.client().http.request(
            request.method, path, content=request.post_data, headers=headers
        )
        assert other.is_success, other.text
        route.abort()

    page.route(f"**/api/v1{path}", lose, times=1)


def test_a_lost_reply_adds_one_player_and_burns_no_code(server, family, phone):
    page = phone(family.parent, "/parents/family", **SMALL)
    button(page, "Add a player").tap()
    field(page, "Name").fill("Gran")
    field(page, "Relative").tap()
    lose_next_reply(page, server, "/players")
    button(page, "Add").tap()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    button(page, "Add").tap()
    code = page.locator("[data-code]").inner_text()
    assert [each["name"] for each in family.parent.ok("get", "/players")["results"]] == [
        "Mum",
        "Gran",
    ]

    hers = phone(server, f"/join?code={code.replace(' ', '')}", **SMALL)
    lose_next_reply(hers, server, "/auth/pair")
    button(hers, "Yes, that\u2019s me!").tap()
    expect(hers.get_by_role("alert")).to_be_visible()
    hers.reload()
    button(hers, "Yes, that\u2019s me!").tap()
    hers.wait_for_url("/")
    assert len(family.parent.ok("get", "/devices")["results"]) == 2


def test_a_parents_change_reaches_the_childs_open_game(server, family, phone):
    game = server.arrange([family.child, family.parent], rack="r1 r2 r3 b9")
    page = phone(family.child, f"/games/{game}", **SMALL)
    button(page, "Hint").tap()
    hint = page.locator("[data-prompt]").get_by_text("Yes, you can play")
    expect(hint).to_be_visible()
    button(page, "Send a sticker").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    family.change(family.child, hint_depth=0, stickers=False)
    for gone in (page.get_by_role("dialog"), button(page, "Hint"), hint):
        expect(gone).to_have_count(0)

    # Bedtime ends by itself, without a word from the server.
    now = datetime.now(UTC)
    start, end = (f"{now + timedelta(hours=hours):%H:%M}" for hours in (-1, 1))
    family.change(family.child, bedtime_from=start, bedtime_until=end)
    expect(button(page, "Menu")).to_be_hidden()
    soon = datetime.now(UTC) + timedelta(seconds=3)
    family.change(family.child, bedtime_until=f"{soon:%H:%M:%S}")
    expect(button(page, "Menu")).to_be_visible()


def test_a_parent_goes_on_without_somebody_and_everybody_is_told(server, family, phone):
    ada, grandpa = family.child, family.relative
    overview = phone(family.parent, "/parents", **SMALL)
    expect(heading(overview, "Ada")).to_be_visible()
    game = server.arrange([grandpa, ada], rack="r1", racks=["g1 b5"])
    drawn = grandpa.move(game, "draw").json()
    his = phone(grandpa, **SMALL)
    expect(link(overview, "Grandpa")).to_be_visible()

    go(overview, "/parents/history?result=playing")
    link(overview, "Grandpa").tap()
    button(overview, "Go on without Grandpa").tap()
    check(overview, button(overview, "A bot plays for Grandpa"))
    button(overview, "A bot plays for Grandpa").tap()
    expect(button(overview, "Go on without Grandpa")).to_be_hidden()
    link(overview, "Back").tap()
    overview.wait_for_url("/parents/history?result=playing")
    overview.goto(f"/parents/games/{game}?at={drawn['version']}")
    expect(overview.get_by_text("Grandpa draws")).to_be_visible()

    check(his, his.get_by_text("A bot has taken your place in the game with Ada."))
    button(his, "OK").tap()
    eventually(lambda: not grandpa.ok("get", "/games?seat=lost")["results"])

    hers = phone(ada, f"/games/{game}", **SMALL)
    expect(hers.get_by_text("Grandpa has left. Bunny plays on").first).to_be_visible()
    family.parent.ok("delete", f"/players/{grandpa.id}")
    eventually(lambda: "Grandpa" not in hers.evaluate("JSON.stringify(localStorage)"))


def test_a_parent_is_warned_before_losing_a_shared_tablet(family, phone):
    family.share(family.child, family.parent)
    family.parent.ok("post", "/players", name="Dad", role="parent")
    page = phone(family.parent, "/parents/devices", **SMALL)
    here = page.get_by_role("group").filter(has_text="This device")
    expect(here).to_contain_text("Joined on")
    button(here, "Who plays here").tap()
    for name in ("Mum", "Ada", "Dad"):
        field(page, name).tap()
    check(page, page.get_by_text("You are taking yourself off this device"))
    expect(page.get_by_text("With no PIN or password yet, Dad")).to_be_visible()

    go(page, "/me")
    fill(page, {"Current password": PASSWORD, "New password": "a freshly dealt rack"})
    check(page, page.get_by_text("This also takes you off the shared"))


def test_a_role_is_changed_and_an_empty_bedtime_refused(family, phone):
    page = phone(family.parent, f"/parents/players/{family.child.id}", **SMALL)
    switch(page, "Bedtime").tap()
    fill(page.get_by_role("group", name="Bedtime"), {"Until": "19:30"})
    expect(page.get_by_role("alert")).to_contain_text("must be different")
    field(page, "Relative").tap()
    check(page, page.get_by_text("Ada will lose their bedtime"))
    button(page, "Change the role").tap()
    expect(switch(page, "Bedtime")).to_be_hidden()
    assert family.child.me()["player"]["role"] == "relative"


def test_a_switch_says_that_it_is_saving_and_unused_codes_do_not_pile_up(family, phone):
    page = phone(family.parent, f"/parents/players/{family.child.id}", **SMALL)
    held = []
    stickers = page.get_by_role("switch", name="Stickers")
    stickers.wait_for()
    page.route("**/api/v1/players/*", lambda route: held.append(route))
    stickers.tap()
    expect(page.get_by_text("Saving…")).to_be_visible()
    eventually(lambda: page.evaluate("1") and held, "the request")[0].continue_()
    page.unroute("**/api/v1/players/*")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()

    def open_codes():
        page.evaluate("1")
        return len(family.parent.ok("get", "/pairing-codes")["results"])

    go(page, "/parents/family")
    for _ in range(2):
        page.get_by_role("button", name="Connect").last.tap()
        page.locator("[data-code]").wait_for()
        page.keyboard.press("Escape")
    eventually(lambda: open_codes() == 1, "one code")
    page.get_by_role("button", name="Connect").last.tap()
    page.get_by_label("Far away").tap()
    eventually(lambda: open_codes() == 0, "no Nearby code")
