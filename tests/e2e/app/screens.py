"""Finding things on the app's screens as a person would: by what they say."""

from playwright.sync_api import expect

from tests.e2e.accessibility import expect_accessible


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name)


def switch(page, name):
    return page.get_by_role("switch", name=name, exact=True)


def field(page, label):
    return page.get_by_label(label, exact=True)


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def fill(page, answers):
    for label, text in answers.items():
        field(page, label).fill(text)


def go(page, path):
    """As a link would. A fresh load takes three times as long."""
    page.locator("#app > *").first.wait_for(state="attached")
    page.evaluate(
        "(path) => { history.pushState(null, '', path); dispatchEvent(new Event('popstate')) }",
        path,
    )


def check(page, shown):
    """Waits for `shown`, then audits the screen."""
    expect(shown).to_be_visible()
    expect_accessible(page)


def add_player(page, name, role="Child", stage=None):
    """From the family's page, as far as the dialog that connects a device."""
    button(page, "Add a player").tap()
    field(page, "Name").fill(name)
    field(page, role).tap()
    if stage:
        field(page, stage).tap()
    button(page, "Add").tap()


def join(page, family, client):
    """Signs a signed-out page in with a new code."""
    link(page, "code").tap()
    code = family.parent.ok("post", f"/players/{client.id}/pairing-codes")["code"]
    page.locator("[name=code]").fill(code)
    page.keyboard.press("Enter")
    page.locator("main .go", has_text="Yes").tap()
    page.wait_for_url(lambda url: "/join" not in url)


def code_on(page):
    return page.locator("[data-code]").inner_text()


def stored_on(page):
    return page.evaluate("Object.keys(localStorage)")
