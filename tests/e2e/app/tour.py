"""A walk through every screen, which finds controls by picture and so works in any language."""

import re
from datetime import UTC, datetime, timedelta

from tests.e2e.app import screens
from tests.harness.processes import eventually
from tests.harness.service import ROOT

SOURCE = ROOT / "frontend/src"
ICONS = dict(re.findall(r"(\w+):\s+'([^']+)'", (SOURCE / "ui/icons.ts").read_text()))
ROUTES = re.findall(r"pattern: '(/[^'*]*)'", (SOURCE / "routes.ts").read_text())
SMALL = {"viewport": {"width": 320, "height": 568}}
HEADING = "#app h1"  # the page has another, hidden, for browsers that are too old


def tap(page, icon, within="body"):
    control = f":is(button, a, label):has(path[d='{ICONS[icon]}'])"
    page.locator(within).locator(control).first.click()


def go(page, path, shown=HEADING):
    screens.go(page, path)
    page.locator(shown).first.wait_for(state="attached")
    return page


def dialog_from(page, icon, within="body"):
    tap(page, icon, within)
    page.locator("dialog[open]").last.wait_for()
    yield page
    page.keyboard.press("Escape")


def every_screen(server, family, phone, language, **device):
    """Yields a page each time that it shows something new. Those signed in have `language`."""
    ada, mum, grandpa = family.child, family.parent, family.relative
    for player in (ada, mum, grandpa):
        family.change(player, language=language)
    seats = [ada, grandpa]
    lost = server.arrange(seats, rack="r1 r2 r3 g9 y4", racks=["b1 b2 b3"], pile="y9 g2")
    ada.move(lost, "draw")
    grandpa.move(lost, "play", "b1 b2 b3")
    won = server.arrange(seats, rack="r4 g4 y7", table="r1 r2 r3, b1 b2 b3 b4", row="y4", goal=6)
    ada.move(won, "play", "r1 r2 r3, b1 b2 b3 b4, r4 g4 y4", take="y4")
    running = server.arrange([ada, mum, "fox"], rack="r1 r2 g5 j", table="g1 g2 g3, r7 b7 y7")
    eventually(lambda: ada.ok("get", "/puzzles")["results"], "the review")

    def open_phone(who, path="/"):
        page = phone(
            who, path, secure=who in (mum, grandpa), service_workers="block", **SMALL, **device
        )
        page.locator(HEADING).first.wait_for(state="attached")
        return page

    yield from _visitors(open_phone(server, "/signin"), family)
    hers = open_phone(ada)
    yield from _a_childs(hers, running, won, lost)
    yield from _a_parents(open_phone(mum), ada, lost)
    his = open_phone(grandpa)
    yield his
    for path in ("/how-to", "/parents", "/me"):
        yield go(his, path)
    tap(his, "mic")
    yield his
    yield from _limits(hers, family, running)


def _visitors(page, family):
    code = family.parent.ok("post", f"/players/{family.relative.id}/pairing-codes")["code"]
    yield page
    for path in ("/setup", "/join", "/transfer", "/nowhere"):
        yield go(page, path)
    yield go(page, f"/join?code={code}", "img[src*=avatars]")


def _a_childs(page, running, won, lost):
    yield page
    go(page, "/new", "[data-bot]").locator("summary").first.click()
    page.get_by_label("Mum", exact=True).click()
    page.locator("[data-flags] [role=switch]").click()
    yield page
    for path in ("/lessons", "/endless", "/path", "/today", "/album"):
        yield go(page, path)
    page.locator(".book button").first.click()
    yield page
    go(page, "/me", "summary").locator("summary").first.click()
    yield page
    for path in (
        "/lessons/groups",
        "/path/three-steps-16",
        "/today/puzzle",
        "/endless/puzzle",
        "/puzzles",
        f"/games/{lost}/look-back",
    ):
        yield go(page, path, "[data-zone=rack], main h1:not(.visually-hidden)")
    yield go(page, f"/games/{running}", "[data-hint]:enabled")
    yield from dialog_from(page, "menu")
    yield from dialog_from(page, "smile")
    tap(page, "hint")
    yield page
    for game in (won, lost):
        go(page, f"/games/{game}")
        eventually(lambda: _skip(page) or page.locator("dialog[open]").count(), "the finale")
        yield page


def _skip(page):
    page.evaluate(
        "(d) => document.querySelector(`button:has(path[d='${d}'])`)?.click()", ICONS["skip"]
    )


def _a_parents(page, child, finished):
    yield page
    for path in ("", "/history", f"/games/{finished}?at=8", f"/children/{child.id}", "/data"):
        yield go(page, f"/parents{path}")
    yield from dialog_from(page, "trash", "main")
    yield go(page, "/parents/computer")
    yield go(page, "/parents/devices")
    yield from dialog_from(page, "people", "main")
    yield from dialog_from(page, "leave", "main")
    yield go(page, f"/parents/players/{child.id}")
    yield from dialog_from(page, "trash", "main")
    yield go(page, "/parents/family")
    yield from dialog_from(page, "plus", "main")
    tap(page, "phone", "main li:last-child")
    yield page
    page.locator("dialog .ways label").nth(1).click()
    yield page
    yield go(page, "/me")


def _limits(page, family, running):
    now = datetime.now(UTC)
    family.use_up_allowance(family.child)
    page.goto(f"/games/{running}")
    page.locator("img[src$='rest.svg']").wait_for()
    yield page
    yield from dialog_from(page, "lock")
    start, end = (f"{now + timedelta(hours=hours):%H:%M}" for hours in (-1, 1))
    family.change(family.child, bedtime_from=start, bedtime_until=end)
    page.locator("img[src$='rest.svg']").wait_for(state="detached")
    yield page
