"""A whole trip, with the server really stopped and the browser really closed."""

import re
import shutil
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.e2e.app.screens import button, check, link
from tests.e2e.conftest import FLAGS, PHONE, SPARING, chromium_program
from tests.e2e.path.solving import finish
from tests.e2e.speech import expect_said, record_speech, watch_clips
from tests.e2e.trips.device import (
    START_MS,
    DeviceTable,
    cached_pyodide,
    get_ready,
    open_settings,
    start_game,
)
from tests.harness.processes import eventually
from tests.harness.service import ROOT, Server, succeeds

A_YEAR_ON = 2**31 - 1


@contextmanager
def launched(browser, profile, origin):
    """A browser of its own, whose profile outlives it."""
    context = browser.browser_type.launch_persistent_context(
        profile,
        executable_path=chromium_program(),
        # With the network in its own process, as usual, cookies are saved as the browser closes.
        args=FLAGS + [flag for flag in SPARING if "NetworkService" not in flag],
        base_url=origin,
        reduced_motion="reduce",
        **PHONE,
    )
    watch_clips(context)
    errors = []
    context.on("weberror", lambda error: errors.append(error.error.stack))
    context.on("console", lambda m: "Content Security Policy" in m.text and errors.append(m.text))
    try:
        yield context.pages[0]
    finally:
        context.close()
    assert errors == []


def bring_out_a_version_with_another_pyodide(built):
    [old] = (built / "pyodide").iterdir()
    old.rename(built / "pyodide/next")
    for script in built.rglob("*.js"):
        text = script.read_text().replace(f"/pyodide/{old.name}/", "/pyodide/next/")
        script.write_text(text.replace('"revision":null', '"revision":"next"'))
        for packed in script.parent.glob(f"{script.name}.*"):
            packed.unlink()


def test_a_trip_from_getting_ready_to_the_dashboard_and_an_update(browser, phone, tmp_path):
    shutil.copytree(ROOT / "rummy_service", tmp_path / "rummy_service")
    command = [sys.executable, shutil.copy(ROOT / "manage.py", tmp_path)]
    with Server(tmp_path, command, PYTHONPATH=str(ROOT)) as server:
        family = server.family()
        child, origin = family.child, f"http://localhost:{server.port}"
        family.change(child, lessons_done=["groups"], nudge_percent=0)
        puzzle = child.ok("get", "/path")["results"][0]

        with launched(browser, tmp_path / "profile", origin) as page:
            fetched = []
            page.context.on("request", lambda request: fetched.append(request.url))
            page.context.add_cookies(
                [
                    {"name": name, "value": value, "url": origin, "expires": A_YEAR_ON}
                    for name, value in child.http.cookies.items()
                ]
            )
            trips = open_settings(page)
            page.wait_for_function("() => navigator.serviceWorker.controller")
            check(page, trips.get_by_text(re.compile(r"one download of [1-6]\.\d MB")))
            assert [url for url in fetched if "pyodide" in url] == cached_pyodide(page) == []
            record_speech(page)
            get_ready(page)
            check(page, trips.get_by_text("Ada can play here"))

        server.stop()

        with launched(browser, tmp_path / "profile", origin) as page:
            assert "rummy_session" in str(page.context.cookies()), "the browser lost its cookies"
            page.goto("/endless/puzzle")  # which she has never opened
            expect(page.locator("[data-zone=rack] [data-piece]").first).to_be_visible()
            page.goto(f"/path/{puzzle['id']}")
            record_speech(page)
            button(page, "Say it again").tap()
            expect_said(page, "Use all your tiles. Same numbers go together!")
            finish(page, [puzzle["rack"]])
            for way in ("Back", "Home"):
                link(page, way).press("Enter")

            table = start_game(page, "First steps", "Chick")
            table.next_person()
            table.wait_for_turn()
            table.button("Hint").tap()
            eventually(lambda: table.game["hints"], "the hint")
            table.play_out(child.id)
            expect(page.locator("[data-best]")).to_be_visible()
            button(page, "Play again").tap()
            page.wait_for_url(lambda url: table.id not in url)
            rematch = DeviceTable(page)
            assert rematch.next_person() == child.id
            assert (rematch.id, rematch.game["seats"]) == (
                table.game["successor"],
                table.game["seats"],
            )
            rematch.take_turn(child.id)
            rematch.next_person()
            rematch.wait_for_turn()
            before = rematch.rack_tiles(), sorted(rematch.melds())
            page.reload()
            rematch.wait_for_turn()
            assert (rematch.rack_tiles(), sorted(rematch.melds())) == before

            link(page, "Home").tap()
            expect(page.get_by_text("1 played")).to_be_visible()
            link(page, "my picture and settings").tap()
            page.get_by_text("For grown-ups").tap()
            expect(page.get_by_text("One finished game is waiting")).to_be_visible()
            bring_out_a_version_with_another_pyodide(tmp_path / "rummy_service/pwa")
            server.start()
            expect(page.get_by_text("finished game is waiting")).to_be_hidden(timeout=START_MS)
            eventually(lambda: child.ok("get", "/path")["results"][0]["solved"], "the puzzle")
            link(page, "Home").tap()
            expect(link(page, "Chick")).to_have_count(2)  # whoever won, and the rematch

            # The game under way survives the update, which brings its own Pyodide.
            with page.expect_event("load", timeout=START_MS):
                page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            page.context.set_offline(True)
            eventually(lambda: {path.split("/")[2] for path in cached_pyodide(page)} == {"next"})
            page.locator(f"a[href$='{rematch.id}']").tap()
            rematch.take_turn(child.id)

        history = family.parent.ok("get", "/family/games")["results"]
        assert [(game["id"], game["goal"], game["status"]) for game in history] == [
            (table.id, 10, "finished")
        ]
        dashboard = phone(family.parent, "/parents/history")
        expect(link(dashboard, "Dealt on the device")).to_have_count(1)
        check(dashboard, link(dashboard, "Dealt on the device").first)
        assert "All 1 games agree" in succeeds(server.rummy("verify"))
        assert "Traceback" not in server.log
