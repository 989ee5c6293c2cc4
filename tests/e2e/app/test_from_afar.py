"""From a family on its home network to a grandparent far away."""

import re
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from tests.e2e.app.screens import add_player, button, check, field, go, heading, link
from tests.e2e.table import Table
from tests.harness.client import suggested_move
from tests.harness.processes import eventually
from tests.harness.sharing import Shareable

SMALL = {"viewport": {"width": 320, "height": 568}}
NEVER_OFFLINE = SMALL | {"service_workers": "block"}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Safari/604.1"
ANDROID = "Mozilla/5.0 (Linux; Android 14) Chrome/126.0.0.0 Mobile Safari/537.36"
YES = re.compile("^Yes")
TAPPED_UNTIL_VERSION = 6
POST_MOVE = """async ([game, move]) => (await fetch(`/api/v1/games/${game}/moves`, {
  method: 'POST',
  body: JSON.stringify(move),
  headers: { 'Content-Type': 'application/json', 'Idempotency-Key': crypto.randomUUID(),
             'X-CSRFToken': /csrftoken=(\\w+)/.exec(document.cookie)[1] },
})).status"""


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Shareable(tmp_path_factory.mktemp("afar")) as site:
        yield site
        assert "Traceback" not in site.server.log


@pytest.fixture
def site(running):
    running.reset()
    return running


def fetch(page, path):
    return page.evaluate("(path) => fetch(`/api/v1${path}`).then((got) => got.json())", path)


def take_turn(page, game):
    """By taps for the first turns and the last. Those between go from the page, to save time."""
    view = fetch(page, f"/games/{game}")
    table, move = Table(page), suggested_move(view)
    laid = sum(map(len, move.get("table", ()))) - sum(map(len, view["table"]))
    if view["version"] > TAPPED_UNTIL_VERSION and laid < len(view["rack"]):
        assert page.evaluate(POST_MOVE, [game, move]) == 200
    elif move["type"] == "play":
        table.play(move["table"])
    else:
        table.draw()


def invite(site, family):
    """A relative with no device yet, and her link as `url`."""
    site.share()
    gran = family.parent.ok("post", "/players", name="Gran", role="relative")["id"]
    code = family.parent.ok("post", f"/players/{gran}/pairing-codes", distant=True)
    return SimpleNamespace(id=gran, url=code["url"])


def test_from_the_home_address_through_sharing_to_a_game_with_a_relative(site, phone):
    family = site.server.family()
    at_home = site.server.arrange([family.child, "fox"], rack="r1 r2 r3 b9")
    ada = phone(family.child, f"/games/{at_home}", **SMALL)
    home = ada.evaluate("origin")
    Table(ada).play("r1 r2 r3")
    go(ada, "/path/groups-1")
    Table(ada).expect_rack_size(3)
    Table(ada).tap("b7 g7")

    mum = phone(family.parent, "/parents/family", **SMALL)
    add_player(mum, "Gran", "Relative")
    field(mum, "Far away").tap()
    dialog = mum.get_by_role("dialog")
    check(mum, dialog.get_by_text("People far away cannot reach the game yet."))
    expect(dialog.locator("code")).to_contain_text("/parents/computer")
    assert "It works from here" in site.share()
    check(mum, field(mum, "Message to send"))
    expect(dialog).to_contain_text("People far away can reach the game.")
    words, address = field(mum, "Message to send").input_value().split("\n")
    assert words.startswith("Gran, come and play")
    assert address.startswith(f"{site.url}/join?code=")
    assert httpx.get(address, verify=site.proxy.trust, trust_env=False).is_success  # a preview

    ada.goto("/")
    button(ada, "Play from anywhere").tap()
    check(ada, button(ada, "Move this device there"))
    button(ada, "Move this device there").tap()
    ada.wait_for_url(f"{site.url}/")
    expect(heading(ada, "Ada")).to_be_visible()
    assert ada.evaluate("isSecureContext")
    go(ada, "/path/groups-1")  # her half-made answer has come along
    Table(ada).expect_rack_size(1)
    go(ada, "/")

    gran = phone(site.server, address, user_agent=ANDROID, **NEVER_OFFLINE)
    check(gran, gran.get_by_text("Mum (Test family) invites you"))
    button(gran, YES).tap()
    gran.wait_for_url("**/games/*")
    expect(heading(mum, "Gran is in!")).to_be_visible()
    game = gran.url.rpartition("/")[2]
    ada.locator(f"a[href$='{game}']").first.tap()

    gran.add_locator_handler(button(gran, "Back to the game"), lambda welcome: welcome.tap())
    while (view := fetch(gran, f"/games/{game}"))["turn"] is not None:
        take_turn([gran, ada][view["turn"]], game)
    assert ([seat["name"] for seat in view["seats"]], view["status"]) == (
        ["Gran", "Ada"],
        "finished",
    )
    for page in (gran, ada):
        Table(page).catch_up("dialog[open]")
    assert len(family.parent.ok("get", "/devices")["results"]) == 3, "nobody paired again"

    # The internet goes down. The installed app leads home, where Ada is still signed in.
    ada.wait_for_function("() => navigator.serviceWorker.controller")
    site.proxy.kill()
    try:
        ada.goto(site.url)
        check(ada, link(ada, "Play on the home network"))
        link(ada, "Play on the home network").tap()
        ada.wait_for_url(f"{home}/")
        go(ada, f"/games/{at_home}")
        Table(ada).draw()
    finally:
        site.proxy.start()


def test_moving_asks_before_it_signs_somebody_else_out(site, phone):
    family = site.server.family()
    page = phone(site.server, invite(site, family).url, user_agent=ANDROID, **NEVER_OFFLINE)
    button(page, YES).tap()
    page.wait_for_url("**/games/*")
    page.goto(family.child.ok("post", "/auth/transfer-links")["url"])
    check(page, heading(page, "Somebody is already signed in at this address"))
    assert fetch(page, "/me")["player"]["name"] == "Gran"
    button(page, "Carry on").tap()
    expect(heading(page, "Ada")).to_be_visible()


def test_a_chat_apps_browser_strands_nobody(site, phone):
    family = site.server.family()
    gran = invite(site, family)
    address = gran.url
    site.server.arrange([family.parent, gran], rack="r1 r2 r3")
    chat = phone(
        site.server, address, user_agent=f"{IPHONE} [FBAN/MessengerForiOS]", **NEVER_OFFLINE
    )
    check(chat, heading(chat, "This works best in Safari"))
    expect(link(chat, "Open in Safari")).to_have_attribute("href", f"x-safari-{address}")
    button(chat, "Play here for now").tap()
    button(chat, YES).tap()
    chat.wait_for_url("**/games/*")

    safari = phone(site.server, address, user_agent=IPHONE, **NEVER_OFFLINE)
    check(safari, safari.get_by_text("Did you join inside a chat app?"))
    check(chat, heading(chat, "Never miss your turn"))  # while she waits for Mum's move
    expect(button(chat, "Open in Safari")).to_be_visible()
    chat.goto(address)
    button(chat, "Open in Safari").tap()
    safari.goto(field(chat, "Or paste this link there:").input_value())
    button(safari, YES).tap()
    check(safari, heading(safari, "Never miss your turn"))
    step = safari.get_by_text("Tap “Add to Home Screen”.")
    assert step.evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)") >= 20
    button(safari, "Back to the game").tap()
    safari.reload()
    expect(link(safari, "Waiting for Mum").first).to_be_visible()
    expect(heading(safari, "Never miss your turn")).to_be_hidden()


def test_a_sleeping_server_is_told_kindly_and_the_move_is_kept(site, phone):
    family = site.server.family()
    gran = invite(site, family)
    game = site.server.arrange([gran, family.parent], rack="r1 r2 r3 b9")
    page = phone(site.server, gran.url, user_agent=ANDROID, **SMALL)
    button(page, YES).tap()
    table = Table(page)
    table.wait_for_turn()
    page.wait_for_function("() => navigator.serviceWorker.controller")

    site.server.kill()
    try:
        page.reload()
        table.wait_for_turn()
        table.tap("r1 r2 r3")
        table.done_button.tap()
        expect(table.prompt).to_contain_text("is asleep. Your move is saved")
        page.goto(site.url)
        check(page, heading(page, "Never miss your turn"))
        button(page, "Back to the game").tap()
        check(page, page.get_by_text("computer seems to be asleep."))
    finally:
        site.server.start()
    eventually(lambda: page.evaluate("1") and family.parent.view(game)["table"], "the move")
    assert f"From anywhere, it is at {site.url}" in site.server.log
