"""Trips on which something goes wrong, or something else happens meanwhile."""

import re
import shutil
import sys
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.e2e.app.screens import button, check, heading, link, stored_on
from tests.e2e.trips.device import (
    START_MS,
    DeviceTable,
    cached_pyodide,
    get_ready,
    open_settings,
    start_game,
    stored_games,
)
from tests.harness.processes import eventually
from tests.harness.service import ROOT, Server

BUILT = ROOT / "rummy_service/pwa"
SMALL = {"width": 320, "height": 568}
STUCK = "The game cannot start"

REPLACE_CACHED = """async ([name, body, type]) => {
  const cache = await caches.open('pyodide');
  const file = (await cache.keys()).find(({ url }) => url.endsWith(name));
  await cache.put(file, new Response(body, { headers: { 'Content-Type': type } }));
}"""

FILL_STORAGE = """() => {
  for (let size = 1 << 22, at = 0; size; ) {
    try { localStorage.setItem(`filler ${at++}`, 'x'.repeat(size)); } catch { size >>= 1; }
  }
}"""

EMPTY_STORAGE = """() => Object.keys(localStorage).filter((key) => key.startsWith('filler'))
  .forEach((key) => localStorage.removeItem(key))"""

SPOIL = """([id, event, payload]) => {
  const key = Object.keys(localStorage).find((key) => key.endsWith(`trip-game:${id}`));
  const game = JSON.parse(localStorage[key]);
  Object.assign(game.events[event][2], payload);
  localStorage[key] = JSON.stringify(game);
}"""


def leave_home(page, relay):
    relay.cut()
    page.goto("/")
    check(page, page.get_by_text("You can still play here!"))


def put_away(table):
    """Ends a game quickly, and goes home."""
    table.next_person()
    table.catch_up()
    table.button("Menu").tap()
    table.button("Leave this game").tap()
    table.button("Put the game away").tap()
    table.page.get_by_role("dialog").get_by_role("link", name="Home").tap()
    assert table.view()["status"] == "abandoned"
    return table.id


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


def test_a_python_that_crashes_or_will_not_start_is_not_tried_again(family, phone, relay):
    page = phone(family.child, secure=True, port=relay.port, viewport=SMALL)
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
    table = start_game(page, "First steps", "Fox")
    table.next_person()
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
    expect(link(page, "New game")).to_be_visible()
    expect(link(page, "with Fox")).to_have_count(0)
    table = start_game(page, "Box game", "Owl")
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
    page.goto("/")
    expect(link(page, "with Fox")).to_be_visible()


def test_a_shared_tablet_with_two_tabs_a_full_disk_erasure_and_signing_out(family, phone, relay):
    ada, ben, mum = family.child, family.add("Ben", "child"), family.parent
    for child in (ada, ben):
        family.change(child, nudge_percent=0)
    device = ada.me()["device"]["id"]
    mum.ok("patch", f"/devices/{device}", players=[ada.id, ben.id])
    page = phone(ada, secure=True, port=relay.port, viewport=SMALL)
    get_ready(page)

    # A network that hangs, with the app none the wiser.
    page.goto("/new")
    page.get_by_label("Together").tap()
    page.get_by_label("Ben").tap()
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
    with_ben = table.id

    page.goto("/")
    page.get_by_role("button", name=re.compile("^(\\d.*)?Ada")).tap()
    expect(heading(page, "Ada")).to_be_visible()
    table = start_game(page, "Box game", "Chick")
    table.next_person()
    table.wait_for_turn()
    page.evaluate(FILL_STORAGE)
    before = table.game["events"]
    table.draw_button.tap()
    check(page, table.prompt.get_by_text("no room"))
    assert table.game["events"] == before
    table.expect_rack_size(9)
    page.evaluate(EMPTY_STORAGE)

    # Back at home, it goes on where it began.
    relay.mend()
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    DeviceTable(other_tab).wait_for_turn()
    table.draw()
    DeviceTable(other_tab).expect_rack_size(10)
    other_tab.close()
    assert mum.ok("get", "/family/games")["results"] == []

    mum.ok("delete", f"/players/{ben.id}")
    eventually(lambda: [game["id"] for game in stored_games(page)] == [table.id], "Ben's going")
    traces = re.compile(f'{with_ben}|{ben.id}|"Ben')
    eventually(lambda: not traces.search(page.evaluate("JSON.stringify(localStorage)")), "no trace")

    relay.cut()
    put_away(table)
    mum.ok("delete", f"/devices/{device}")
    relay.mend()
    page.wait_for_url(re.compile("/signin"))
    eventually(lambda: cached_pyodide(page) == [], "the download's removal")
    assert [key for key in stored_on(page) if "trip" in key] == []
    assert mum.ok("get", "/family/games")["results"] == []


def test_a_damaged_or_refused_game_stays_with_its_reason_and_blocks_no_other(family, phone, relay):
    page = phone(family.parent, secure=True, port=relay.port, viewport=SMALL)
    get_ready(page)
    leave_home(page, relay)
    damaged = start_game(page, "Box game", "Bunny")
    damaged.next_person()
    page.evaluate(SPOIL, [damaged.id, 0, {"rules": None}])
    damaged.wait_for_turn()
    damaged.button("Hint").tap()
    expect(heading(page, STUCK)).to_be_visible()
    link(page, "Home").tap()
    forged, sound = (put_away(start_game(page, "First steps", bot)) for bot in ("Fox", "Owl"))
    page.evaluate(SPOIL, [forged, 1, {"pile": ["j"]}])

    trips = open_settings(page)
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
    third = put_away(start_game(page, "First steps", "Chick"))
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


@pytest.fixture
def own_server(tmp_path):
    shutil.copytree(ROOT / "rummy_service", tmp_path / "rummy_service")
    command = [sys.executable, shutil.copy(ROOT / "manage.py", tmp_path)]
    with Server(tmp_path, command, PYTHONPATH=str(ROOT)) as server:
        yield server


def bring_out_a_version_with_another_pyodide(built):
    [old] = (built / "pyodide").iterdir()
    old.rename(built / "pyodide/next")
    for script in built.rglob("*.js"):
        text = script.read_text().replace(f"/pyodide/{old.name}/", "/pyodide/next/")
        script.write_text(text.replace('"revision":null', '"revision":"next"'))
        for packed in script.parent.glob(f"{script.name}.*"):
            packed.unlink()


def test_a_game_survives_an_update_that_brings_another_pyodide(own_server, phone, tmp_path):
    parent = own_server.family().parent
    page = phone(parent, secure=True)
    get_ready(page)
    own_server.kill()
    page.goto("/")
    table = start_game(page, "Box game", "Fox")
    table.take_turn(parent.id)
    link(page, "Home").tap()

    bring_out_a_version_with_another_pyodide(tmp_path / "rummy_service/pwa")
    own_server.start()
    with page.expect_event("load", timeout=START_MS):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    own_server.kill()
    eventually(lambda: {path.split("/")[2] for path in cached_pyodide(page)} == {"next"}, "only it")
    link(page, "with Fox").tap()
    table.take_turn(parent.id)
