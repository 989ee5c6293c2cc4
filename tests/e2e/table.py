"""The play area as a player uses it: by taps, by real touch drags or by keyboard.

Tiles are written as in the rules, `"r1 r2 r3"`, and tables with commas between melds.
"""

import re
from collections import Counter
from itertools import count

from playwright.sync_api import expect

_LAYOUT = """() => {
  const pieces = (holder) => [...holder?.querySelectorAll('[data-piece]') ?? []]
    .map(({ dataset }) => [dataset.piece, dataset.tile]);
  return [[...document.querySelectorAll('[data-row]')].map(pieces),
          pieces(document.querySelector('[data-zone=rack]'))];
}"""

BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .map((element) => element.getBoundingClientRect().toJSON())"""

_PLACES = """() => Object.fromEntries([...document.querySelectorAll('[data-row]')].map((row) =>
  [row.ariaLabel, `${row.offsetLeft} ${row.offsetTop}`]))"""

_SHOWS = """(wanted) => JSON.stringify([...document.querySelectorAll('[data-row]')]
  .map((row) => [...row.querySelectorAll('[data-tile]')].map((p) => p.dataset.tile).join(' '))
  .sort()) === JSON.stringify(wanted)"""

_SKIP_UNTIL = """(selector) => {
  document.querySelector('button[aria-label=Skip]')?.click();
  return document.querySelector(selector) && !document.querySelector('button[aria-label=Skip]');
}"""

_SETTLE = """async () => {
  const where = () => JSON.stringify([innerWidth, ...[...document.querySelectorAll('[data-piece]')]
    .map((piece) => piece.getBoundingClientRect())]);
  for (let still = 0, last; still < 3; last = where()) {
    await new Promise(requestAnimationFrame);
    still = where() === last ? still + 1 : 0;
  }
}"""

# Until it is called off, a timer of 400 ms or more is put off again each time that it is due.
_HOLD_TIMERS = """() => {
  const { setTimeout: set, clearTimeout: clear } = window;
  const latest = new Map();
  let held = true;
  window.clearTimeout = (id) => clear(latest.get(id) ?? id);
  window.setTimeout = (action, ms, ...rest) => {
    const due = () => (held && ms >= 400 ? latest.set(id, set(due, 50)) : action(...rest));
    const id = set(due, ms);
    return id;
  };
  return () => ([held, window.setTimeout] = [false, set]);
}"""

NOTE_PROMPTS = """window.said = [];
new MutationObserver(() => {
  const words = document.querySelector('[data-prompt]')?.textContent.replace(/\\s+/g, ' ').trim();
  if (words && words !== said.at(-1)) said.push(words);
}).observe(document, { subtree: true, childList: true, characterData: true });"""


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(locator):
    """Two taps on one spot, between which the screen has time to answer the first.

    However busy the machine is, the page's timers find them less than 400 ms apart.
    """
    locator.tap(trial=True)
    page, point = locator.page, centre(locator)
    release = page.evaluate_handle(_HOLD_TIMERS)
    for _ in range(2):
        page.touchscreen.tap(*point)
        page.evaluate("() => new Promise(requestAnimationFrame)")
    release.evaluate("(release) => void release()")


def melds_in(table):
    if isinstance(table, str):
        return [meld.split() for meld in table.split(",") if meld.strip()]
    return [list(meld) for meld in table]


class Finger:
    """Touch events through the DevTools protocol, which the browser treats as a real finger's."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._at = (0, 0)

    def down(self, point):
        self._send("touchStart", point)

    def move(self, point, steps=4):
        (x, y), (to_x, to_y) = self._at, point
        for step in range(1, steps + 1):
            self._send("touchMove", (x + (to_x - x) * step / steps, y + (to_y - y) * step / steps))

    def up(self):
        self._session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def _send(self, kind, point):
        self._at = point
        touch = {"x": point[0], "y": point[1]}
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [touch]})


class Table:
    """The play area on `page`, in a game, a lesson or a puzzle."""

    def __init__(self, page):
        self.page = page
        self.felt = page.locator("[data-zone=table]")
        self.rack = page.locator("[data-zone=rack]")
        self.prompt = page.locator("[data-prompt]")
        self.new_meld = self.button("Start a new meld")
        self.done_button = self.button("Done")
        self.draw_button = page.get_by_role("group", name="Tools").get_by_role(
            "button", name=re.compile("^(Draw a tile|Pass)")
        )

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def on_rack(self, tile):
        return self.rack.locator(f"[data-tile={tile}]").first

    def on_table(self, tile):
        return self.felt.locator(f"[data-tile={tile}]").first

    def tile(self, tile):
        """The rack's copy if it has one, else the table's."""
        self.on_rack(tile).or_(self.on_table(tile)).first.wait_for(state="attached")
        return self.on_rack(tile) if tile in self.rack_tiles() else self.on_table(tile)

    def rack_tiles(self):
        return [tile for _, tile in self._layout()[1]]

    def melds(self):
        return [[tile for _, tile in row] for row in self._layout()[0]]

    def places(self):
        """Where each meld lies, by its name."""
        self.settle()
        return self.page.evaluate(_PLACES)

    def expect_melds(self, table):
        """Waits until the table shows these melds, each in this order, wherever they lie."""
        wanted = sorted(" ".join(meld) for meld in melds_in(table))
        try:
            self.page.wait_for_function(_SHOWS, arg=wanted)
        except Exception as error:
            raise AssertionError(f"The table shows {self.melds()}, not {wanted}") from error

    def expect_rack_size(self, count):
        expect(self.rack.locator("[data-piece]")).to_have_count(count)

    def catch_up(self, until="[data-prompt]"):
        """Skips whatever is played out, until the CSS selector `until` finds something."""
        self.page.wait_for_function(_SKIP_UNTIL, arg=until)

    def said(self):
        """All that the prompt has said since the page was loaded, or the player sat down."""
        return self.page.evaluate("said")

    def expect_said(self, words):
        """Waits until the prompt has said `words`, however briefly."""
        self.page.wait_for_function("(words) => said.some((s) => s.includes(words))", arg=words)

    def settle(self):
        """Waits until nothing on the board has moved for a few frames."""
        self.page.evaluate(_SETTLE)

    def wait_for_turn(self):
        self.catch_up("button[aria-label=Done][aria-disabled=false]")

    def tap(self, tiles, onto=None):
        """Taps `tiles`, then a table tile to join, or else the place for a new meld."""
        for tile in tiles.split():
            self.tile(tile).tap()
        (self.on_table(onto) if onto else self.new_meld).tap()

    def drag(self, tile, onto=None):
        """Drags `tile` to a table tile, a point, or else the place for a new meld."""
        if not isinstance(onto, tuple):
            onto = centre(self.on_table(onto) if onto else self.new_meld)
        finger = self.hold(tile)
        finger.move(onto)
        finger.up()
        expect(self.page.locator("[data-hand]")).to_have_count(0)

    def hold(self, tile):
        """Picks `tile` up and returns the finger that has it."""
        x, y = centre(self.tile(tile))
        finger = Finger(self.page)
        finger.down((x, y))
        finger.move((x, y - 24), steps=2)
        expect(self.page.locator("[data-hand]")).to_be_visible()
        return finger

    def arrange(self, table):
        """Reaches `table` by taps. Melds that are to stay as they are, are not touched."""
        wanted, settled = melds_in(table), set()
        for meld in sorted(wanted, key=lambda meld: not self._lying(meld, set())):
            tries = count()
            while not (row := self._lying(meld, settled)):
                assert next(tries) < 20, f"taps do not make {meld}: {self._layout()}"
                self._gather(meld, settled)
            settled.update(row)

    def play(self, table):
        """Plays this turn by taps, to end with `table`."""
        self.wait_for_turn()
        self.arrange(table)
        self.done()

    def done(self):
        """Taps Done, and waits for the referee's yes."""
        self._end_turn(self.done_button.tap)

    def draw(self):
        """Draws or passes, in spite of any nudge."""
        self.wait_for_turn()
        anyway = self.page.get_by_role("button", name=re.compile("anyway"))

        def insist():
            self.draw_button.tap()
            self.page.wait_for_function(
                "() => window.moveSent || document.querySelector('dialog[open]')"
            )
            if anyway.count():
                anyway.tap()

        self.page.evaluate(
            """() => {
              window.moveSent = false;
              new PerformanceObserver((seen) => {
                window.moveSent ||= seen.getEntries().some(({ name }) => name.endsWith('/moves'));
              }).observe({ type: 'resource' });
            }"""
        )
        self._end_turn(insist)

    def _end_turn(self, action):
        with self.page.expect_response(re.compile("/(moves|judge)$")) as reply:
            action()
        assert reply.value.ok, reply.value.text()

    def _layout(self):
        return self.page.evaluate(_LAYOUT)

    def _lying(self, meld, settled):
        """The pieces of a row that is `meld` already."""
        for row in self._layout()[0]:
            pieces = {piece for piece, _ in row}
            if Counter(tile for _, tile in row) == Counter(meld) and not pieces & settled:
                return pieces
        return None

    def _gather(self, meld, settled):
        """One step towards `meld`: brings tiles from one row and the rack to its best start."""
        rows, rack = self._layout()
        rows = [row for row in rows if not settled & {piece for piece, _ in row}]
        starts = [row for row in rows if not Counter(t for _, t in row) - Counter(meld)]
        start = max(starts, key=len, default=[])
        missing = Counter(meld) - Counter(tile for _, tile in start)

        def take(pieces):
            taken = []
            for piece, tile in pieces:
                if missing[tile] > 0:
                    missing[tile] -= 1
                    taken.append(piece)
            return taken

        from_table = next((got for row in rows if row is not start and (got := take(row))), [])
        elsewhere = {tile for row in rows if row is not start for _, tile in row}
        carried = from_table + take(piece for piece in rack if piece[1] not in elsewhere)
        carried = carried or take(rack)
        assert carried, f"{meld} cannot be made from {rows} and {rack}"
        for piece in carried:
            self._piece(piece).tap()
        (self._piece(start[-1][0]) if start else self.new_meld).tap()

    def _piece(self, piece):
        return self.page.locator(f"button[data-piece='{piece}']")
