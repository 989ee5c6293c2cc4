"""Trips on which something goes wrong, or something else happens meanwhile."""

import re
from contextlib import suppress
from itertools import count

from playwright.sync_api import Error, expect

from tests.e2e.app.screens import button, check, go, heading, join, link
from tests.e2e.path.solving import finish
from tests.e2e.stored import all_stored, put_rows
from tests.e2e.trips.device import (
    START_MS,
    DeviceTable,
    cached_pyodide,
    deal,
    get_ready,
    open_settings,
    start_game,
    stored_games,
)
from tests.harness.device_games import DeviceGame
from tests.harness.processes import eventually
from tests.harness.service import ROOT
from tests.harness.solved_puzzles import answer_to

BUILT = ROOT / "rummy_service/pwa"
SMALL = {"width": 320, "height": 568}
STUCK = "The game cannot start"

REPLACE_CACHED = """async ([name, body, type]) => {
  const cache = await caches.open('pyodide');
  const file = (await cache.keys()).find(({ url }) => url.endsWith(name));
  await cache.put(file, new Response(body, { headers: { 'Content-Type': type } }));
}"""

FILL_STORAGE = """() => {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };
  window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
}"""

SLOW_UPLOADS = """const send = fetch;
window.fetch = async (request, ...more) => {
  if (request.url?.endsWith('/uploads')) await new Promise((resume) => setTimeout(resume, 1000));
  return send(request, ...more);
};"""


def spoil(page, id, event, payload):
    [game] = (game for game in stored_games(page) if game["id"] == id)
    game["events"][event][2] |= payload
    put_rows(page, "games", [game])


def hand_to(page, name):
    page.get_by_role("button", name=re.compile(f"^(\\d.*)?{name}")).tap()
    expect(heading(page, name)).to_be_visible()


def leave_home(page, relay):
    relay.cut()
    link(page, "Home").tap()  # a reload would start Python again
    check(page, page.get_by_text("You can still play here!"))


def abandon(table):
    table.next_person()
    table.catch_up()
    # By keyboard, since one button comes up under the other, where a second tap must wait.
    for name in ("Menu", "Leave this game", "Put the game away"):
        table.button(name).press("Enter")
    return table


def put_away(table):
    """Ends a game quickly, and goes home."""
    abandon(table).page.get_by_role("dialog").get_by_role("link", name="Home").tap()
    assert table.view()["status"] == "abandoned"
    return table.id


def play_again(table):
    button(table.page, "Play again").press("Enter")
    table.page.wait_for_url(lambda url: table.id not in url)
    return DeviceTable(table.page)


def test_plain_http_is_explained_and_only_the_worker_may_compile_webassembly(family, phone):
    parent = family.parent
    page = phone(parent, "/parents/devices", viewport=SMALL)
    check(page, page.get_by_text("For games in the car, run “rummy share”"))
    expect(button(page, "Get ready for trips")).to_have_count(0)

    paths = ["/", "/index.html", *(f"/{file.relative_to(BUILT)}" for file in BUILT.rglob("*.*js"))]
    policies = {
        path: parent.http.head(parent.url + path).headers["Content-Security-Policy"]
        for path in paths
    }
    [(path, policy)] = (each for each in policies.items() if "unsafe" in each[1])
    assert path.startswith("/assets/referee-")
    assert re.findall(r"'[\w-]*unsafe[\w-]*'", policy) == ["'wasm-unsafe-eval'"]


def test_a_finale_waits_for_a_slow_upload_and_then_shows_the_records(family, phone):
    me = family.child.me()
    games = (DeviceGame([me["player"], "chick"], seed=seed).play_out("owl") for seed in count())
    won = next(game for game in games if game.view["winners"] == [0])
    page = phone(family.child, script=SLOW_UPLOADS)
    expect(heading(page, "Ada")).to_be_visible()
    more = {"device": me["device"]["id"], "snapshots": won.last["updates"], "stickers": []}
    put_rows(page, "games", [won.stored | won.upload(hints={}) | more])
    go(page, f"/games/{won.stored['id']}")
    DeviceTable(page).catch_up("dialog[open]")
    expect(link(page, "You beat Chick!")).to_be_visible()


def test_a_python_that_crashes_or_will_not_start_and_games_that_are_damaged(family, phone, relay):
    page = phone(family.parent, secure=True, port=relay.port, viewport=SMALL)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    open_settings(page)
    relay.hold_reply_to("/python_stdlib.zip")
    button(page, "Get ready for trips").tap()
    page.wait_for_function("() => document.querySelector('progress')?.value > 0.8")
    check(page, page.get_by_role("progressbar"))
    relay.cut()
    check(page, page.get_by_role("alert").get_by_text("cannot be reached"))
    relay.mend()
    get_ready(page)

    # Tables are there before Python is, and then the page dies.
    leave_home(page, relay)
    table = start_game(page, "First steps", "Chick")  # a stronger bot may win its first turn
    assert table.next_person() == family.parent.id
    page.evaluate(REPLACE_CACHED, ["pyodide.mjs", "await new Promise(() => {})", "text/javascript"])
    page.reload()
    table.wait_for_turn()
    link(page, "Home").tap()
    start_game(page, "Together", "Bunny")
    check(page, table.prompt.get_by_text("Mixing the tiles…"))
    context, address = page.context, page.url
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash", timeout=5000)
    page.close()

    page, started = context.new_page(), []
    page.on("worker", lambda worker: started.append(worker))
    page.clock.install()
    page.goto(address)
    check(page, heading(page, STUCK))
    page.goto("/")
    expect(page.locator("[data-play=path]")).to_be_visible()
    expect(link(page, "with Chick").or_(link(page, "New game"))).to_have_count(0)
    page.goto("/new")
    table = deal(page, "Box game", "Owl")
    expect(link(page, "Puzzles")).to_have_attribute("href", "/path")
    assert not started

    # A start that never ends, and WebAssembly that the browser refuses.
    button(page, "Try again").tap()
    expect(table.prompt).to_contain_text("Mixing the tiles…")
    page.clock.run_for(62_000)
    expect(heading(page, STUCK)).to_be_visible()
    [loader] = BUILT.rglob("pyodide.mjs")
    page.evaluate(REPLACE_CACHED, ["pyodide.mjs", loader.read_text(), "text/javascript"])
    page.evaluate(REPLACE_CACHED, [".wasm", "not WebAssembly", "application/wasm"])
    with page.expect_worker():
        button(page, "Try again").tap()
    expect(heading(page, STUCK)).to_be_visible()
    assert len(started) == 2

    relay.mend()
    trips = open_settings(page)
    check(page, trips.get_by_text("Games could not start on this device."))
    button(page, "Try again").tap()
    expect(trips).to_contain_text("This device is ready for trips.", timeout=START_MS)
    expect(trips).to_contain_text("2 games are under way")

    # A damaged or refused game stays with its reason, and blocks no other.
    leave_home(page, relay)
    link(page, "with Chick").tap()
    damaged = DeviceTable(page)
    spoil(page, damaged.id, 0, {"rules": None})
    damaged.wait_for_turn()
    damaged.button("Hint").tap()
    expect(heading(page, STUCK)).to_be_visible()
    link(page, "Home").tap()
    link(page, "with Owl").tap()
    forged = put_away(DeviceTable(page))
    sound = put_away(start_game(page, "First steps", "Bunny"))
    spoil(page, forged, 1, {"pile": ["j"]})

    link(page, "my picture and settings").tap()
    relay.mend()
    check(page, trips.get_by_text("The server did not take it. Its tiles are not a deal"))
    [listed] = eventually(lambda: family.parent.ok("get", "/family/games")["results"], "an upload")
    assert listed["id"] == sound
    expect(trips).not_to_contain_text("waiting")

    button(page, "Sign out").tap()
    check(page, page.get_by_text("2 games are only on this device, and will be lost."))
    page.keyboard.press("Escape")
    for reason in ("cannot be read on this device", "The server did not take it"):
        button(trips.get_by_role("group").filter(has_text=reason), "Delete").tap()
        button(page.get_by_role("dialog"), "Delete").tap()
    expect(button(page, "Remove the download")).to_be_visible()

    leave_home(page, relay)
    # The reply to this one's upload is lost.
    third = put_away(start_game(page, "First steps", "Mouse"))
    relay.hold_reply_to("/games/uploads")
    relay.mend()
    eventually(lambda: family.parent.get(f"/games/{third}").is_success, "the upload")
    with page.expect_response(lambda reply: "/uploads" in reply.url and reply.status == 200):
        relay.cut()
        relay.mend()
    assert len(family.parent.ok("get", "/family/games")["results"]) == 2

    files = cached_pyodide(page)
    page.evaluate("caches.delete('pyodide')")  # as a browser does that is short of room
    open_settings(page)
    eventually(lambda: cached_pyodide(page) == files, "another download", START_MS / 1000)
    button(page, "Remove the download").tap(timeout=START_MS)
    button(page, "Remove").tap()
    expect(button(page, "Get ready for trips")).to_be_visible()
    eventually(lambda: cached_pyodide(page) == stored_games(page) == [], "the removal")


def test_a_shared_tablets_holiday_with_two_tabs_a_full_disk_erasure_and_a_sign_out(
    server, family, phone, relay
):
    ada, mum = family.device_for(family.child.id), family.parent
    ben, cy = (family.add(name, "child") for name in ("Ben", "Cy"))
    for child in (ada, ben, cy):
        family.change(child, stage="plays_well", nudge_percent=0)
    device = ada.me()["device"]["id"]
    mum.ok("patch", f"/devices/{device}", players=[ada.id, ben.id, cy.id])
    at_home = server.arrange([ben, "fox"], rack="r1 b9")
    won = server.arrange([ada, cy], rack="r4", table="r1 r2 r3")
    ada.move(won, "play", "r1 r2 r3 r4").raise_for_status()
    page = phone(ada, secure=True, port=relay.port, viewport=SMALL)
    get_ready(page)
    link(page, "Home").tap()

    # A network that hangs, with the app none the wiser.
    link(page, "New game").tap()
    page.get_by_label("Together").tap()
    page.get_by_label("Cy").tap()
    relay.hang()
    page.locator("[data-deal]").tap()
    page.wait_for_url(re.compile("/games/"))
    relay.cut()
    table, holder = DeviceTable(page), ada.id
    for _ in range(2):
        if (player := table.next_person()) != holder:
            table.catch_up("[data-take-over]")
            page.locator("[data-take-over]").tap()
        table.wait_for_turn()
        assert sorted(table.rack_tiles()) == sorted(table.view(player)["rack"])
        table.take_turn(holder := player)
    with_cy = table.id
    table.catch_up("[data-take-over]")
    link(page, "Home").tap()

    # Ben has never held the tablet. He has a tally, and Play does not lead to the server's bot.
    hand_to(page, "Ben")
    expect(page.get_by_text("0 played")).to_be_visible()
    expect(page.locator(f"a[href$='{at_home}']")).to_be_visible()
    link(page, "Puzzles").tap()
    link(page, "Puzzle path").tap()
    link(page, "Puzzle 2").first.tap()
    finish(page, answer_to("groups-2"))
    link(page, "Back").tap()
    link(page, "Home").tap()
    page.locator("[data-play=game]").tap()
    page.wait_for_url(re.compile("/games/"))
    bens = put_away(DeviceTable(page))
    hand_to(page, "Cy")
    # Play again on her first game leads past the second, which is over, to the third.
    first = abandon(start_game(page, "First steps", "Chick"))
    second = abandon(play_again(first))
    third = play_again(second)
    go(page, f"/games/{first.id}")
    expect(button(page, "Play again")).to_be_visible()
    assert play_again(first).id == third.id
    cys = "|".join([first.id, second.id, put_away(third)])

    hand_to(page, "Ada")
    link(page, "New game").tap()
    page.get_by_label("First steps").tap()
    page.get_by_label("Cy", exact=True).tap()
    expect(page.get_by_role("group", name="Cy: 7 tiles")).to_be_visible(timeout=START_MS)
    link(page, "Home").tap()
    table = start_game(page, "Box game", "Chick")
    table.next_person()
    table.wait_for_turn()
    page.evaluate(FILL_STORAGE)
    before = table.game["events"]
    table.draw_button.tap()
    check(page, table.prompt.get_by_text("no room"))
    assert table.game["events"] == before
    table.expect_rack_size(9)
    page.evaluate("makeRoom()")

    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    DeviceTable(other_tab).wait_for_turn()
    table.draw()
    DeviceTable(other_tab).expect_rack_size(10)
    other_tab.close()

    mum.ok("patch", f"/devices/{device}", players=[ada.id, cy.id])
    mum.ok("delete", f"/players/{cy.id}")
    mum.ok("delete", f"/devices/{device}")
    relay.mend()
    page.wait_for_url(re.compile("/signin"))
    eventually(lambda: cached_pyodide(page) == [], "the download's removal")
    eventually(lambda: not re.search('"(Ada|Ben|Cy)', all_stored(page)), "no names")

    def history():
        return {game["id"] for game in mum.ok("get", "/family/games")["results"]} - {won}

    assert history() == {at_home}
    join(page, family, ada)
    eventually(lambda: history() == {at_home, bens}, "Ben's game")
    eventually(lambda: ben.ok("get", "/path/progress")["solved"] == ["groups-2"], "his puzzle")
    traces = re.compile(f'{cys}|{cy.id}|"Cy')
    eventually(lambda: not traces.search(all_stored(page)), "no trace of Cy")

    # What was begun on the device goes on there, with a bot in Cy's seat.
    page.locator(f"a[href$='{with_cy}']").tap(timeout=START_MS)
    shared = DeviceTable(page)
    eventually(lambda: shared.view()["seats"][1]["former"], "a stand-in", START_MS / 1000)
    assert shared.view()["seats"][1]["former"]["name"] == "Someone"
    shared.take_turn(ada.id)
    assert {game["id"] for game in stored_games(page)} == {with_cy, bens, table.id}
    assert history() == {at_home, bens}
