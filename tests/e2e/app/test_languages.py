"""Each player has their own language, and every screen has room for it."""

import os
import re
from pathlib import Path
from pprint import pformat
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.e2e.app.screens import button, field, fill, heading, link
from tests.e2e.app.tour import ROUTES, SMALL, every_screen
from tests.e2e.table import Table
from tests.harness.client import PASSWORD
from tests.harness.processes import eventually

SETTLE = """async () => {
  await document.fonts.ready;
  const sight = () => document.body.innerHTML + performance.getEntriesByType('resource').length;
  for (let still = 0, last; still < 3; last = sight()) {
    await new Promise((resume) => setTimeout(resume, 120));
    still = sight() === last ? still + 1 : 0;
  }
}"""

# Each text that reaches out of the screen, or out of the nearest box that is painted or clips.
# With `wholeWords`, also each word that is broken over two lines, outside addresses.
OVERFLOWING = """(wholeWords) => {
  const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const holder = text.parentElement;
    if (!text.data.trim() || !holder.checkVisibility({ visibilityProperty: true })) continue;
    if (holder.closest('.visually-hidden, svg, select, [data-tile]')) continue;
    let box = holder, style;
    for (; box !== document.body; box = box.parentElement) {
      style = getComputedStyle(box);
      if (style.overflow !== 'visible' || style.backgroundColor !== 'rgba(0, 0, 0, 0)') break;
    }
    if (style.textOverflow === 'ellipsis' && !text.data.includes('ñ')) continue;  // a name
    const range = new Range();
    range.selectNode(text);
    const inner = range.getBoundingClientRect(), outer = box.getBoundingClientRect();
    const scrolls = style.overflowY === 'auto' || box === document.body;
    const wide = inner.left < Math.max(outer.left, 0) - 1
      || inner.right > Math.min(outer.right, innerWidth) + 1;
    const tall = !scrolls && (inner.top < outer.top - 4 || inner.bottom > outer.bottom + 4);
    if (wide || tall) found.push(text.data.trim());
    for (const { 0: word, index } of wholeWords ? text.data.matchAll(/\\p{L}{2,}/gu) : []) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1 && !/[/_]/.test(text.data)) found.push(word);
    }
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...found, 'the page itself'] : found;
}"""

WORDS = """() => {
  const page = document.getElementById('app').cloneNode(true);
  for (const other of page.querySelectorAll('[lang], code, [data-code]')) other.remove();
  for (const option of page.querySelectorAll('option[value*="/"]')) option.remove();  // time zones
  const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT), all = [document.title];
  while (texts.nextNode()) all.push(texts.currentNode.data);
  for (const name of ['aria-label', 'aria-valuetext', 'alt', 'title', 'placeholder'])
    for (const each of page.querySelectorAll(`[${name}]`)) all.push(each.getAttribute(name));
  return all;
}"""

# Names, time zones, addresses, and what Intl writes.
NOT_FROM_THE_CATALOGUE = re.compile(
    r"\S*(/|\.test|localhost)\S*( [A-Za-z]+)*"
    r"|\b(Ada|Mum|Grandpa|Test family|Browser|UTC|and|ago|[AP]M|minutes?"
    r"|(Mon|Tues?|Wed(nes)?|Thu(rs)?|Fri|Sat(ur)?|Sun)(day)?"
    r"|(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*)\b"
)


def hard_coded(page):
    """The pseudo-locale ends each word of the catalogue with an ñ."""
    texts = (NOT_FROM_THE_CATALOGUE.sub("", text) for text in page.evaluate(WORDS))
    return [text for text in texts if re.search(r"\b[A-Za-z]{2,}\b", text)]


@pytest.mark.parametrize(("language", "locale"), [("en", "en-XA"), ("es", "es-MX")])
def test_every_screen_has_room_and_no_words_of_its_own(server, family, phone, language, locale):
    """Set SCREENSHOTS to a folder to see them all."""
    faults, visited, pseudo = {}, set(), locale == "en-XA"
    for count, page in enumerate(every_screen(server, family, phone, language, locale=locale)):
        page.evaluate(SETTLE)
        path = urlsplit(page.url).path
        visited.add(path)
        assert page.locator("html").get_attribute("lang").startswith(language)
        if found := page.evaluate(OVERFLOWING, not pseudo) + (hard_coded(page) if pseudo else []):
            faults[f"{count} {path}"] = found
        if folder := os.environ.get("SCREENSHOTS"):
            whole = not page.locator("dialog[open]").count()
            page.screenshot(path=Path(folder, f"{locale}-{count:02}.png"), full_page=whole)
    assert not faults, pformat(faults, width=200)
    patterns = [re.sub(r":\w+", "[^/]+", route) for route in ROUTES]
    missed = [each for each in patterns if not any(re.fullmatch(each, path) for path in visited)]
    assert missed == ["/first-table"]  # it leads straight on to a table


def translations_fetched(page):
    return page.evaluate(
        "performance.getEntriesByType('resource').filter((it) => /language-/.test(it.name)).length"
    )


def test_two_people_in_one_game_each_get_their_own(server, family, phone):
    family.change(family.relative, language="es")
    game = server.arrange([family.relative, family.child, "fox"], rack="r5 g1", table="r1 r2 r3")
    his = phone(family.relative, f"/games/{game}")
    hers = phone(family.child, f"/games/{game}", locale="es-ES")
    expect(button(his, "cinco rojo")).to_be_visible()
    expect(his.get_by_text("Zorro", exact=True)).to_be_visible()
    expect(Table(hers).prompt).to_contain_text("Grandpa\u2019s turn")
    assert (translations_fetched(his), translations_fetched(hers)) == (1, 0)

    family.change(family.child, language="es")
    expect(Table(hers).prompt).to_contain_text("Le toca a Grandpa")
    expect(hers.locator("html")).to_have_attribute("lang", "es")


def test_before_signing_in_it_follows_the_browser_and_a_choice_is_kept(server, family, phone):
    page = phone(server, "/setup", locale="es-MX", **SMALL)
    expect(heading(page, "Crea tu familia")).to_be_visible()
    typed = {"Nombre de la familia": "Ruiz", "Tu nombre": "Mamá", "Nombre de usuario": "ruiz"}
    fill(page, typed | {"Contraseña": "password"})
    button(page, "Crear nuestra familia").tap()
    expect(page.get_by_text("Esta contraseña es demasiado común")).to_be_visible()
    fill(page, {"Contraseña": PASSWORD})
    button(page, "Crear nuestra familia").tap()
    expect(heading(page, "¡Hola! ¿Quién más juega?")).to_be_visible()

    laptop = phone(server, "/signin", locale="es-MX", **SMALL)
    field(laptop, "Nombre de usuario").fill("ruiz")
    field(laptop, "English").tap()
    fill(laptop, {"Password": PASSWORD})
    button(laptop, "Sign in").tap()
    expect(link(laptop, "Parents")).to_be_visible()
    expect(heading(page, "Welcome! Who else plays?")).to_be_visible()


def test_a_shared_tablet_changes_language_with_its_player_also_offline(family, phone, relay):
    luz = family.add("Luz", "child", language="es")
    family.share(family.child, luz)
    page = phone(family.child, secure=True, port=relay.port)
    stored = "caches.open('languages').then((cache) => cache.keys()).then((keys) => keys.length)"
    eventually(lambda: page.evaluate(stored), "the Spanish words")
    assert translations_fetched(page) == 0

    relay.cut()
    page.reload()
    page.get_by_role("button", name="Luz").tap()
    expect(link(page, "Lecciones")).to_be_visible()
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    page.get_by_role("button", name="Ada").tap()
    expect(link(page, "Lessons")).to_be_visible()
