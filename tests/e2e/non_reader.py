"""A child who can neither read nor hear the app, knows a few pictures, and follows the hand."""

from playwright.sync_api import Error

from tests.e2e.table import centre

BLANK_TEXT = """const sheet = new CSSStyleSheet();
sheet.replaceSync('body *:not(svg *) { -webkit-text-fill-color: transparent !important }');
document.adoptedStyleSheets = [sheet];
delete window.speechSynthesis;"""

_FINGERTIP = """() => {
  for (const hand of document.querySelectorAll('img[src$="finger.svg"]')) {
    const { opacity, visibility, translate } = getComputedStyle(hand);
    const [x, y] = translate.split(' ').map((px) => parseFloat(px) * hand.currentCSSZoom);
    const shown = opacity === '1' && visibility === 'visible';
    // For half a second after a tap, the app takes another on that spot for a double tap.
    if (shown && document.elementFromPoint(x, y)?.closest('button, a, label')) return [x, y];
  }
}"""

_PROMPT_HEARD = """() => {
  const find = (selector) => document.querySelector(selector);
  const bea = find('dialog [data-guide]') ?? find('[data-guide]');
  const line = bea?.dataset.guide ?? '';
  return heard.join(' ').includes(line) && [line];
}"""

MOST_LOOKS = 200
MOST_TAPS = 400

BEE = "svg:has(.wings)"
DOUBLE_ARROW = "svg:has(path[d^='M4 5l8 7-8 7z'])"
GREEN_TICK_AWAKE = "[aria-disabled=false] path[d^='M4 13l5.5']"
CROWN = "dialog img[src$='crown.svg']"


class NonReader:
    """Needs a page with `SCRIPT` and reduced motion, on which the hand rests on what it means."""

    SCRIPT = BLANK_TEXT

    def __init__(self, page):
        self.page = page

    def tap(self, picture):
        found = self.page.locator(picture).first
        found.scroll_into_view_if_needed()
        self.page.touchscreen.tap(*centre(found))

    def follow_hand(self):
        """Waits for the guide to point, and taps there."""
        self._tap_at(self.page.wait_for_function(_FINGERTIP).json_value())

    def expect_hand_on(self, selector):
        on = f"(it) => document.elementFromPoint(...({_FINGERTIP})() ?? [0, 0]).closest(it)"
        self.page.wait_for_function(on, arg=selector)

    def play_until(self, picture):
        """Follows the hand. In a hurry, it skips what is played out, and asks the bee at once."""
        taps = looks = 0
        while not self.page.locator(picture).count():
            if point := self.page.evaluate(_FINGERTIP):
                self._tap_at(point)
                taps, looks = taps + 1, 0
            elif not (self._tap_if(f".sky {DOUBLE_ARROW}") or self._ask()):
                self.page.wait_for_timeout(100)
            looks += 1
            assert looks < MOST_LOOKS, f"Nothing shows what to do on {self.page.url}"
            assert taps < MOST_TAPS, f"The hand goes round in circles on {self.page.url}"

    def _ask(self):
        hand_coming = self.page.locator("img[src$='finger.svg']").count()
        return not hand_coming and self._tap_if(f"main:has({GREEN_TICK_AWAKE}) {BEE}")

    def _tap_if(self, picture):
        box = self.page.evaluate(
            "(it) => document.querySelector(it)?.getBoundingClientRect().toJSON()", picture
        )
        if box:
            self._tap_at((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        return box

    def _tap_at(self, point):
        self.page.touchscreen.tap(*point)
        self.page.wait_for_timeout(100)


class Listener(NonReader):
    """Hears Bea's clips, in a browser with no speech synthesis, and lets her finish each prompt."""

    SCRIPT = f"{BLANK_TEXT} addEventListener('DOMContentLoaded', () => listen())"

    def __init__(self, page):
        super().__init__(page)
        self.prompts = set()

    def hear_prompt(self):
        try:
            self.prompts.update(self.page.wait_for_function(_PROMPT_HEARD).json_value())
        except Error as error:
            lines = "[...document.querySelectorAll('[data-guide]')].map((it) => it.dataset.guide)"
            error.add_note(str(self.page.evaluate(f"({{ shown: {lines}, heard }})")))
            raise

    def _tap_at(self, point):
        self.hear_prompt()
        super()._tap_at(point)
