"""The app as an app: its manifest, its files, and its service worker."""

import json
import shutil
import struct
import sys

import httpx
import pytest
from playwright.sync_api import expect

from tests.e2e.app.screens import button, check, field, heading, link, switch
from tests.e2e.conftest import FLAGS, SPARING
from tests.e2e.table import Table
from tests.harness.processes import eventually, free_port, program
from tests.harness.service import ROOT, Server

# Chromium can only subscribe at its maker's push service, so this stands in for that one call.
SUBSCRIBE_AT = """
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  window.serverKey = [...applicationServerKey];
  const encode = (bytes) => btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const curve = { name: 'ECDH', namedCurve: 'P-256' };
  const pair = await crypto.subtle.generateKey(curve, true, ['deriveBits']);
  const p256dh = encode(await crypto.subtle.exportKey('raw', pair.publicKey));
  const auth = encode(crypto.getRandomValues(new Uint8Array(16)));
  const endpoint = `https://HOST/${sessionStorage.endpoint ?? 'first'}`;
  return { endpoint, toJSON: () => ({ keys: { p256dh, auth } }) };
};
"""

TAP_NOTIFICATION = """async () => {
  const [notification] = await registration.getNotifications();
  const tap = new NotificationEvent('notificationclick', { notification });
  // Only a real tap may extend an event or focus a window.
  tap.waitUntil = (work) => work.catch(() => {});
  dispatchEvent(tap);
}"""

# Chromium can lose a notification if the tray is read while it is being shown. The open app
# reads it whenever the inbox changes, so the two take turns.
READ_IN_TURN = """
if (self.ServiceWorkerRegistration) {
  const read = ServiceWorkerRegistration.prototype.getNotifications;
  ServiceWorkerRegistration.prototype.getNotifications = function () {
    return navigator.locks.request('tray', () => read.call(this));
  };
}
"""
WATCH_FOR_SHOWING = """() => {
  const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
  self.hasShown = false;
  registration.showNotification = (...what) =>
    navigator.locks.request('tray', () => show(...what)).then(() => (self.hasShown = true));
}"""

SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ title, body }) => [title, body])"""


@pytest.fixture(scope="module")
def browser(browser):
    """The whole of Chromium: its shell has no notifications and installs nothing."""
    launch = browser.browser_type.launch
    with launch(executable_path=program("chromium"), args=FLAGS + SPARING) as whole:
        yield whole


def installed(phone, who, path="/", **options):
    page = phone(who, path, secure=True, **options)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return page


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    """A server with its own copy of the app, which tests may stop and change."""
    folder = tmp_path_factory.mktemp("own")
    shutil.copytree(ROOT / "rummy_service", folder / "rummy_service")
    command = [sys.executable, shutil.copy(ROOT / "manage.py", folder)]
    settings = {"RUMMY_PUSH_HOSTS": f"127.0.0.1:{free_port()}", "EMAIL_URL": "dummymail://"}
    with Server(folder, command, PYTHONPATH=str(ROOT), **settings) as server:
        server.worker_script = folder / "rummy_service/pwa/sw.js"
        yield server


def test_the_manifest_and_its_icons_are_what_they_say(server, phone):
    page = installed(phone, server)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = json.loads(found["data"])
    assert manifest["display"] == "standalone"
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
    apple = page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    for icon in [*manifest["icons"], {"src": apple, "sizes": "180x180"}]:
        png = httpx.get(server.url + icon["src"], trust_env=False).content
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_the_app_opens_without_its_server_and_updates_only_between_turns(own_server, phone):
    family = own_server.family()
    game = own_server.arrange([family.parent, "fox"], rack="r1 r2 r3 b9")
    page = installed(phone, family.parent)
    table = Table(page)
    link(page, "Your turn!").tap()
    table.wait_for_turn()

    own_server.kill()
    try:
        page.goto("/")
        check(page, page.get_by_text("No connection."))
        expect(page.get_by_text("0 played")).to_be_visible()
        link(page, "Your turn!").tap()
        table.wait_for_turn()
        table.tap("r1 r2 r3")
        with own_server.worker_script.open("a") as script:
            script.write("\n// A new version.\n")
    finally:
        own_server.start()

    registration = "(await navigator.serviceWorker.ready)"
    page.evaluate("window.oldVersion = true; document.dispatchEvent(new Event('visibilitychange'))")
    eventually(lambda: page.evaluate(f"async () => !!{registration}.waiting"), "the new version")
    table.done()
    assert family.parent.view(game)["table"][0] == ["r1", "r2", "r3"]
    assert page.evaluate("window.oldVersion")

    with page.expect_event("load"):
        link(page, "Home").tap()
    expect(link(page, "with Fox")).to_be_visible()
    assert page.evaluate(f"async () => [window.oldVersion, {registration}.waiting]") == [None, None]
    assert page.goto("/api/v1/me").json()["player"]["name"] == "Mum"


def test_over_plain_http_a_page_that_outlives_its_files_starts_afresh(family, phone):
    page = phone(family.parent)
    expect(heading(page, "Mum")).to_be_visible()
    page.route("**/assets/NewGame-*", lambda route: route.fulfill(status=404), times=1)
    page.route("**/index.html", lambda route: route.fulfill(body="a newer app"), times=1)
    with page.expect_event("load"):
        link(page, "New game").tap()
    expect(heading(page, "New game")).to_be_visible()

    page.route("**/assets/puzzles-*", lambda route: route.abort(), times=1)
    link(page, "Home").tap()
    link(page, "Lessons").tap()
    check(page, heading(page, "The game cannot be reached just now."))
    button(page, "Try again").tap()
    expect(heading(page, "Lessons")).to_be_visible()
    link(page, "Home").tap()

    page.route("**/assets/settings-*", lambda route: route.abort(), times=1)
    link(page, "my picture and settings").tap()
    check(page, heading(page, "The game cannot be reached just now."))
    link(page, "Home").tap()
    expect(link(page, "Lessons")).to_be_visible()


def test_an_adult_turns_on_notifications_a_reminder_and_email(own_server, phone):
    grandpa = own_server.family().relative
    script = SUBSCRIBE_AT.replace("HOST", own_server.env["RUMMY_PUSH_HOSTS"])
    page = installed(phone, grandpa, "/me", script=script)
    page.context.grant_permissions([])
    here = switch(page, "Tell me on this device")
    here.tap()
    expect(page.get_by_role("alert")).to_contain_text("The browser is blocking them.")

    page.context.grant_permissions(["notifications"])
    here.tap()
    expect(here).to_be_checked()
    assert len(page.evaluate("serverKey")) == 65
    field(page, "One reminder when a turn waits").select_option(label="After 3 days")
    field(page, "Email address").fill("grandpa@example.org")
    button(page, "Save email address").tap()
    switch(page, "Tell me by email").tap()
    wanted = {"notifications": True, "reminder_days": 3, "email_notices": True}
    eventually(lambda: wanted.items() <= grandpa.me()["player"].items(), wanted)
    check(page, here)

    page.evaluate("sessionStorage.endpoint = 'replaced'")
    with page.expect_response(lambda reply: reply.request.method == "PUT") as renewal:
        link(page, "Home").tap()
    assert renewal.value.ok
    assert renewal.value.request.post_data_json["endpoint"].endswith("/replaced")

    page.go_back()
    expect(here).to_be_checked()
    here.tap()
    expect(here).not_to_be_checked()
    assert grandpa.ok("get", "/me/push") == {"subscribed": False}


def test_notifications_are_offered_once_to_an_adult_in_a_game_with_a_person(server, family, phone):
    grandpa, offer = family.relative, "Tell me when it is my turn"
    server.arrange([grandpa, "fox"], rack="r1")
    page = phone(grandpa, secure=True, service_workers="block")
    expect(link(page, "with Fox")).to_be_visible()
    expect(button(page, offer)).to_have_count(0)
    grandpa.new_game(grandpa, family.parent)
    check(page, button(page, offer))
    button(page, "Not now").tap()
    page.reload()
    expect(link(page, "Mum")).to_be_visible()
    expect(button(page, offer)).to_have_count(0)


def test_a_push_is_shown_and_opens_its_game_as_its_player(server, family, phone):
    mum, ada, elsewhere = family.parent, family.child, family.device_for(family.parent.id)
    game = server.arrange([ada, mum], rack="r1 r2 r3", pile="b9 y1 y2")
    family.share(mum, ada)
    page = installed(phone, mum, permissions=["notifications"], script=READ_IN_TURN)
    expect(heading(page, "Mum")).to_be_visible()
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda update: registrations.extend(update["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("true") and registrations)
    worker = page.context.service_workers[0]

    def push(data):
        worker.evaluate(WATCH_FOR_SHOWING)
        to = {
            "origin": page.evaluate("origin"),
            "registrationId": registrations[0]["registrationId"],
        }
        devtools.send("ServiceWorker.deliverPushMessage", to | {"data": data})
        eventually(lambda: worker.evaluate("hasShown"), "a notification")

    words = {"title": "Your turn", "body": "It is your turn in the game with Mum."}
    notice = json.dumps(words | {"game": game, "player": ada.id, "url": f"/games/{game}"})
    push(notice)
    ada.move(game, "draw")
    eventually(lambda: page.evaluate(SHOWN) == [], "the notification to go with its turn")
    mum.move(game, "draw")
    expect(button(page, "1 turn waiting Ada")).to_be_visible()
    push(notice)
    assert page.evaluate(SHOWN) == [list(words.values())]

    worker.evaluate(TAP_NOTIFICATION)
    Table(page).expect_rack_size(4)
    Table(page).wait_for_turn()
    assert page.url.endswith(f"/games/{game}")
    assert sorted(Table(page).rack_tiles()) == ["b9", "r1", "r2", "r3"]
    eventually(lambda: mum.me()["player"]["name"] == "Ada", "the hand-over")

    for other in ("one game", "another"):
        push(json.dumps({"kind": "turn", "body": other, "game": other, "player": mum.id}))
    eventually(lambda: [it for _, it in page.evaluate(SHOWN) if "Mum" not in it] == ["another"])
    worker.evaluate(
        "registration.getNotifications().then((all) => all.forEach((it) => it.close()))"
    )

    push("not a message")
    eventually(lambda: page.evaluate(SHOWN) == [["Rummy for Kids", ""]], "a plain notification")
    elsewhere.ok("delete", f"/devices/{mum.me()['device']['id']}")
    expect(heading(page, "Sign in")).to_be_visible()
    eventually(lambda: page.evaluate(SHOWN) == [], "an empty tray")
