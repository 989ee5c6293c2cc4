"""Frame times of touch drags over a full table on a slow phone: `python -m benchmarks.drag`."""

import argparse
import json
import math
import sys
from statistics import quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.e2e.conftest import FLAGS, PHONE
from tests.e2e.game.positions import FULL_TABLE
from tests.e2e.table import Finger, Table, centre
from tests.harness.processes import program
from tests.harness.service import Server

LIMIT_MS = 20
SHARE_WANTED = 0.95
MOVES_PER_DRAG = 180

# From the finger going down to its coming up, so picking the tile up is counted.
RECORD_FRAMES = """() => {
  window.frameTimes = [];
  let last, down = false;
  addEventListener('pointerdown', () => (down = true), true);
  addEventListener('pointerup', () => (down = false), true);
  requestAnimationFrame(function record(now) {
    if (down) frameTimes.push(now - last);
    last = now;
    requestAnimationFrame(record);
  });
}"""


def wander(table):
    """Carries a rack tile in loops over every meld in sight, and back to the rack."""
    felt, start = table.felt.bounding_box(), centre(table.on_rack("y8"))
    finger = Finger(table.page)
    finger.down(start)
    for step in range(MOVES_PER_DRAG):
        turn = 2 * math.pi * step / MOVES_PER_DRAG
        across, down = 0.5 + 0.45 * math.sin(3 * turn), 0.5 + 0.4 * math.cos(turn)
        finger.move((felt["x"] + felt["width"] * across, felt["y"] + felt["height"] * down), 1)
    assert table.page.locator("[data-hand]").is_visible()
    finger.move(start)
    finger.up()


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
        for _ in range(drags):
            wander(table)
        return table.page.evaluate("frameTimes")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--drags", type=int, default=5)
    frames = measure(**vars(parser.parse_args()))
    share = sum(ms < LIMIT_MS for ms in frames) / len(frames)
    figures = {
        "frames": len(frames),
        f"share_under_{LIMIT_MS}_ms": round(share, 3),
        "p95_ms": round(quantiles(frames, n=20)[-1], 1),
        "worst_ms": round(max(frames), 1),
    }
    print(json.dumps(figures))
    sys.exit(share < SHARE_WANTED)
