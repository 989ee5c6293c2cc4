"""Frame times of touch drags over a full table on a slow phone: `python -m benchmarks.drag`."""

import argparse
import json
import sys
from statistics import quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.e2e.conftest import FLAGS, PHONE
from tests.e2e.game.positions import FULL_TABLE
from tests.e2e.table import Table, centre
from tests.harness.processes import program
from tests.harness.service import Server

LIMIT_MS = 20
SHARE_WANTED = 0.95
PIXELS_A_SECOND = 250

# From the finger going down to its coming up, so picking the tile up is counted.
RECORD_FRAMES = """() => {
  window.frameTimes = [];
  window.moves = 0;
  addEventListener('pointermove', () => (moves += 1), true);
  let last, down = false;
  addEventListener('pointerdown', () => (down = true), true);
  addEventListener('pointerup', () => (down = false), true);
  requestAnimationFrame(function record(now) {
    if (down) frameTimes.push(now - last);
    last = now;
    requestAnimationFrame(record);
  });
}"""


def drag_across(table, devtools, across):
    """Carries a rack tile up over the melds. The browser moves the finger, once every frame."""
    felt, (x, y) = table.felt.bounding_box(), centre(table.on_rack("y8"))
    gesture = {
        "x": x,
        "y": y,
        "xDistance": felt["x"] + felt["width"] * across - x,
        "yDistance": felt["y"] + 30 - y,
        "speed": PIXELS_A_SECOND,
        "gestureSourceType": "touch",
    }
    devtools.send("Input.synthesizeScrollGesture", gesture)
    table.expect_rack_size(1)
    table.button("Undo").tap()
    table.page.wait_for_function("() => !document.getAnimations().length")


def measure(slowdown, drags):
    with TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        family = server.family()
        seats = [family.child, family.parent]
        game = server.arrange(seats, rack="y8 y10", table=FULL_TABLE, racks=["j j"])
        browser = playwright.chromium.launch(executable_path=program("chromium"), args=FLAGS)
        context = browser.new_context(**PHONE)
        jar = family.child.http.cookies.items()
        context.add_cookies([{"name": n, "value": v, "url": server.url} for n, v in jar])
        table = Table(context.new_page())
        table.page.goto(f"{server.url}/games/{game}")
        table.wait_for_turn()
        table.settle()

        devtools = context.new_cdp_session(table.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        table.page.evaluate(RECORD_FRAMES)
        for drag in range(drags):
            drag_across(table, devtools, (drag + 0.5) / drags)
        return table.page.evaluate("[frameTimes, moves]")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--drags", type=int, default=10)
    frames, moves = measure(**vars(parser.parse_args()))
    share = sum(ms < LIMIT_MS for ms in frames) / len(frames)
    figures = {
        "frames": len(frames),
        "moves": moves,
        f"share_under_{LIMIT_MS}_ms": round(share, 3),
        "p95_ms": round(quantiles(frames, n=20)[-1], 1),
        "worst_ms": round(max(frames), 1),
    }
    print(json.dumps(figures))
    sys.exit(share < SHARE_WANTED)
