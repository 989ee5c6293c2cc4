"""Games on the device, in Chromium: `python -m benchmarks.trips`. See docs/trips.md."""

import argparse
import json
import sys
import time
from collections import defaultdict
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx
from playwright.sync_api import sync_playwright

from games.portable.device import answer
from tests.e2e.conftest import FLAGS, PHONE
from tests.e2e.trips.device import (
    DeviceTable,
    WorkerReferee,
    cached_pyodide,
    get_ready,
    start_game,
)
from tests.harness.device_games import seeded_games
from tests.harness.processes import program
from tests.harness.service import Server

MOST_DOWNLOAD_MB, MOST_TIMES_SLOWER, MOST_HEAP_MB = 7, 5, 100

# From the page's own start. The referee's mark is gone once Python has answered.
NOTE_TIMES = """window.times = {};
setInterval(() => {
  const busy = Object.keys(localStorage).some((key) => key.endsWith('trip-referee'));
  if (document.querySelector('[data-zone=rack] [data-piece]')) times.table ??= performance.now();
  if (busy) times.starting ??= performance.now();
  else if (times.starting) times.python ??= performance.now();
}, 10);"""


def unasked(page):
    """Pyodide's files that are fetched or cached by installing the app and opening a game."""
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto("/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    start_game(page, "First steps", "Fox").wait_for_turn()
    return len([url for url in fetched if "pyodide" in url] + cached_pyodide(page))


def download_mb(server, paths):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        return sum(client.get(path).num_bytes_downloaded for path in paths) / 1e6


def opening(page):
    """When the tiles of a stored game are on screen after a reload, and when Python is ready."""
    page.goto("/")
    start_game(page, "Box game", "Owl").next_person()
    DeviceTable(page).wait_for_turn()
    page.add_init_script(NOTE_TIMES)
    page.reload()
    page.wait_for_function("() => times.python && times.table")
    return page.evaluate(
        "({ table_ms: Math.round(times.table), python_ms: Math.round(times.python) })"
    )


def speeds(referee, games):
    """Each request of some seeded games, timed whole in both Pythons, turn about."""
    timed = defaultdict(list)

    def both(request):
        began = time.perf_counter()
        here = answer(request)
        ms = 1000 * (time.perf_counter() - began)
        assert referee(request) == here
        timed[json.loads(request)["command"]].append((ms, referee.last_ms))
        return here

    for _ in seeded_games(games, both):
        pass
    return {
        command: compared(*zip(*timed[command], strict=True)) for command in ("hint", "play_bot")
    }


def compared(cpython, pyodide):
    ratios = [slow / quick for quick, slow in zip(cpython, pyodide, strict=True)]
    return {
        "positions": len(ratios),
        "cpython_median_ms": round(median(cpython), 1),
        "pyodide_median_ms": round(median(pyodide), 1),
        "pyodide_worst_ms": round(max(pyodide), 1),
        "times_slower": round(sum(pyodide) / sum(cpython), 2),
        "times_slower_p95": round(quantiles(ratios, n=20)[-1], 2),
    }


def heap_mb(page):
    """The worker's WebAssembly memory, which never shrinks, and all that its JavaScript holds."""
    devtools, replies = page.context.new_cdp_session(page), []

    def receive(event):
        if "id" in (message := json.loads(event["message"])):
            replies.append(message)

    devtools.on("Target.receivedMessageFromTarget", receive)
    targets = devtools.send("Target.getTargets")["targetInfos"]
    [worker] = (target["targetId"] for target in targets if target["type"] == "worker")
    session = devtools.send("Target.attachToTarget", {"targetId": worker})

    message = json.dumps({"id": 1, "method": "Runtime.getHeapUsage"})
    devtools.send("Target.sendMessageToTarget", session | {"message": message})
    while not replies:
        page.wait_for_timeout(20)
    used = replies[0]["result"]
    return {
        "webassembly": round(page.workers[-1].evaluate("python._module.HEAPU8.length") / 1e6, 1),
        "javascript": round((used["totalSize"] + used["backingStorageSize"]) / 1e6, 1),
    }


def measure(games):
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        origin = f"http://localhost:{server.port}"
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=FLAGS)
        context = browser.new_context(**PHONE, base_url=origin, reduced_motion="reduce")
        jar = server.family().parent.http.cookies.items()
        context.add_cookies([{"name": n, "value": v, "url": origin} for n, v in jar])
        page = context.new_page()
        figures = {"files_fetched_unasked": unasked(page)}
        get_ready(page)
        figures["download_mb"] = round(download_mb(server, cached_pyodide(page)), 2)
        server.stop()
        figures |= opening(page)
        server.start()
        page.goto("/art/joker.svg")  # a page of this origin that runs no Python of its own
        figures |= speeds(WorkerReferee(page), games)
        return figures | {"heap_mb": heap_mb(page)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    figures = measure(**vars(parser.parse_args()))
    print(json.dumps(figures, indent=2))
    reached = (
        figures["files_fetched_unasked"] == 0
        and figures["download_mb"] <= MOST_DOWNLOAD_MB
        and figures["table_ms"] < figures["python_ms"]
        and all(figures[each]["times_slower"] <= MOST_TIMES_SLOWER for each in ("hint", "play_bot"))
        and sum(figures["heap_mb"].values()) < MOST_HEAP_MB
    )
    sys.exit(not reached)
