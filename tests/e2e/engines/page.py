"""A page and its play area, used by real pointer events through one of the drivers."""

import os
import re
from itertools import count
from pathlib import Path

from tests.e2e.table import Table
from tests.harness.client import suggested_move
from tests.harness.processes import eventually

# The last match is that of the topmost dialog. A control is named by its label or its words.
_FIND = """([selector, name]) => [...document.querySelectorAll(selector)].findLast((it) =>
  it.getClientRects().length && (it.ariaLabel ?? it.textContent).includes(name))"""

ZOOM = "const zoom = (it) => it ? getComputedStyle(it).zoom * zoom(it.parentElement) : 1;"

# Null while it is moving or covered, as it is for a moment after a tap on that spot.
_MIDDLE = f"""async (what) => {{
  {ZOOM}
  await document.fonts.ready;
  const found = ({_FIND})(what);
  found?.scrollIntoView({{ block: 'nearest' }});
  const middle = () => {{
    const {{ x, y, width, height }} = found.getBoundingClientRect();
    const scale = found.currentCSSZoom ? 1 : zoom(found);  // WebKit leaves it out
    return [(x + width / 2) * scale, (y + height / 2) * scale];
  }};
  if (!found) return null;
  const before = middle();
  await new Promise(requestAnimationFrame);
  if (`${{before}}` !== `${{middle()}}`) return null;
  if (found.contains(document.elementFromPoint(...before))) return before;
  found.scrollIntoView({{ block: 'center' }});
}}"""

_FILL = f"""([label, text]) => {{
  const input = ({_FIND})(['label', label])?.control;
  if (input) input.value = text;
  return input?.dispatchEvent(new Event('input', {{ bubbles: true }}));
}}"""

_GO = "(path) => { history.pushState(null, '', path); dispatchEvent(new Event('popstate')) }"

_SETTLED = """async () => {
  await document.fonts.ready;
  const sight = () => document.body.innerHTML + performance.getEntriesByType('resource').length;
  const before = sight();
  await new Promise((resume) => setTimeout(resume, 100));
  return sight() === before;
}"""

_SIDEWAYS = "() => document.documentElement.scrollWidth - document.documentElement.clientWidth"

_SKIP_UNTIL = """(selector) => {
  const skip = document.querySelector('button[aria-label=Skip]');
  skip?.click();
  return !skip && !!document.querySelector(selector);
}"""

_FACE_UP = """() => [...document.querySelectorAll('[data-zone=face-up] [data-piece]')]
  .map(({ dataset }) => dataset.tile)"""

# A move that has counted is played out, with a button to skip that.
_WATCH_FOR_SKIP = """() => {
  window.turnEnded = false;
  new MutationObserver((_, observer) => {
    window.turnEnded = !!document.querySelector('button[aria-label=Skip]');
    if (window.turnEnded) observer.disconnect();
  }).observe(document.body, { subtree: true, childList: true });
}"""

DONE = "[aria-label=Done][aria-disabled=false]"


class Page:
    def __init__(self, driver):
        self.driver, self._shots = driver, count()

    def evaluate(self, function, argument=None):
        return self.driver.call(function, argument)

    def until(self, function, argument=None):
        try:
            return eventually(lambda: self.evaluate(function, argument), argument or function)
        except AssertionError as error:
            error.add_note(self.evaluate("() => location.href + '\\n' + document.body.innerText"))
            error.add_note(f"Errors: {self.errors()}")
            raise

    def has(self, selector, name=""):
        return self.evaluate(f"(what) => !!({_FIND})(what)", [selector, name])

    def wait_for(self, selector, name=""):
        self.until(f"(what) => !!({_FIND})(what)", [selector, name])

    def text_of(self, selector):
        return self.until("(it) => document.querySelector(it)?.textContent.trim()", selector)

    def middle_of(self, selector, name=""):
        return self.until(_MIDDLE, [selector, name])

    def tap(self, name="", selector="button, a, label, summary"):
        self.driver.press([self.middle_of(selector, name)])

    def fill(self, answers):
        for answer in answers.items():
            self.until(_FILL, answer)

    def go(self, path):
        """Without a reload, which takes ten times as long."""
        self.evaluate("() => document.querySelector('h1')?.setAttribute('data-left', '')")
        self.evaluate(_GO, path)
        self.wait_for("h1:not([data-left])")

    def errors(self):
        """All since this tab first opened this address, as `with_console_recorder` notes them."""
        return self.evaluate("() => sessionStorage.errors ?? ''").splitlines()

    def resize(self, width, height):
        self.driver.resize(width, height)
        self.until("(width) => innerWidth === width", width)

    def look(self, name):
        """Fails on an error or a sideways scroll. Set SCREENSHOTS to a folder to see each."""
        eventually(lambda: self.evaluate(_SETTLED), "a screen at rest")
        if folder := os.environ.get("SCREENSHOTS"):
            words = re.sub(r"\W+", "-", name).strip("-")[:24]
            file = Path(folder, f"{self.driver.name}-{next(self._shots):02}-{words}.png")
            file.write_bytes(self.driver.screenshot())
        assert not self.errors(), f"{name}: {self.errors()}"
        assert self.evaluate(_SIDEWAYS) <= 0, f"{name} scrolls sideways"


class _Spot:
    def __init__(self, page, selector):
        self.page, self.selector = page, selector

    def tap(self):
        self.page.tap(selector=self.selector)

    def middle(self):
        return self.page.middle_of(self.selector)


class PlayArea(Table):
    """Arranges tiles as `Table` does, and knows only what the screen shows."""

    def __init__(self, page):
        self.page = page
        self.new_meld = _Spot(page, "[aria-label='Start a new meld']")

    def _piece(self, piece):
        return _Spot(self.page, f"button[data-piece='{piece}']")

    def catch_up(self, until=DONE):
        self.page.until(_SKIP_UNTIL, until)

    def drag(self, tile, onto=None):
        end = _Spot(self.page, f"[data-row] [data-tile={onto}]") if onto else self.new_meld
        (x, y), there = _Spot(self.page, f"[data-piece][data-tile={tile}]").middle(), end.middle()
        before = self._layout()
        self.page.driver.press([(x, y), (x, y - 12), (x, y - 24), there, there])
        eventually(lambda: self._layout() != before, f"{tile} to be dropped")

    def done(self):
        self.page.tap(selector=DONE)

    def play_first_steps(self):
        """To the finale, only by laying and adding."""
        opened = False
        for turn in count():
            self.catch_up(f"{DONE}, dialog[open]")
            if self.page.has("dialog[open]"):
                return
            if turn == 1:
                self.page.look("first steps")
            move = suggested_move(self._view(opened), "bunny")
            if tile := move.get("take") or move.get("tile"):
                self.page.tap(selector=f"[data-zone=face-up] [data-tile={tile}]")
                self.page.tap(selector="[data-zone=rack] [aria-pressed=true]")  # it arrives chosen
            if "table" in move:
                self.arrange(move["table"])
                opened = True
            self.page.evaluate(_WATCH_FOR_SKIP)
            self.page.tap(selector=DONE if tile or "table" in move else "[data-ends=draw]")
            self.page.until("() => window.turnEnded")

    def _view(self, opened):
        draw = self.page.evaluate("() => document.querySelector('[data-ends=draw]').ariaLabel")
        seat = {"tiles": 9, "opened": opened}
        return {
            **{"edition": "reduced", "face_up": 4, "status": "playing", "seats": [seat, seat]},
            **{"version": 0, "turn": 0, "you": 0, "rack": self.rack_tiles(), "table": self.melds()},
            "pile": int(re.sub(r"\D", "", draw) or 0),
            "face_up_tiles": self.page.evaluate(_FACE_UP),
        }
