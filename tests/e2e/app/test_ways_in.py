import re
from uuid import uuid4

from playwright.sync_api import expect

from tests.e2e.app.screens import button, check, code_on, field, fill, go, heading, link, stored_on
from tests.harness.client import PASSWORD
from tests.harness.service import Server


def invitation(family, name, role):
    player = family.parent.ok("post", "/players", name=name, role=role)["id"]
    return player, family.parent.ok("post", f"/players/{player}/pairing-codes", distant=True)[
        "code"
    ]


def test_a_refused_set_up_points_at_the_field_and_keeps_the_rest(server, phone):
    page = phone(server, "/setup", timezone_id="Europe/Lisbon")
    answers = {"Family name": " Silva ", "Your name": "Mãe", "Username": uuid4().hex}
    fill(page, answers | {"Password": "password"})
    field(page, "Koala").tap()
    button(page, "Start our family").tap()
    check(page, page.get_by_text("This password is too common."))
    expect(field(page, "Password")).to_be_focused()

    field(page, "Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    check(page, heading(page, "Welcome! Who else plays?"))
    expect(page.get_by_text("People far away cannot reach the game yet.")).to_be_visible()
    me = page.evaluate("fetch('/api/v1/me').then((got) => got.json())")
    assert (me["family"]["name"], me["family"]["time_zone"]) == ("Silva", "Europe/Lisbon")
    assert (me["player"]["name"], me["player"]["avatar"]) == ("Mãe", "koala")

    page.goto("/setup?token=used")
    check(page, heading(page, "You are already in “Silva”"))


def test_a_parent_signs_in_to_the_game_they_came_for_and_signing_out_keeps_nothing(
    server, family, phone
):
    game = server.arrange([family.parent, "fox"], rack="r1 r2 r3")
    page = phone(server, f"/games/{game}")
    fill(page, {"Username": f" {family.username.upper()}", "Password": "not the password"})
    button(page, "Sign in").tap()
    check(page, page.get_by_text("That username and password do not match."))
    field(page, "Password").fill(PASSWORD)
    button(page, "Sign in").tap()
    expect(page.locator("[data-zone=rack] [data-piece]")).to_have_count(3)
    assert any(game in key for key in stored_on(page))

    go(page, "/me")
    button(page, "Sign out").tap()
    check(page, heading(page, "Sign Mum out here?"))
    button(page.get_by_role("dialog"), "Sign out").tap()
    expect(heading(page, "Sign in")).to_be_visible()
    assert stored_on(page) == []
    assert len(family.parent.ok("get", "/devices")["results"]) == 1


def test_a_link_is_used_up_only_by_saying_yes_and_then_leads_to_the_games(server, family, phone):
    grandpa, code = invitation(family, "Grandpa", "relative")
    preview = phone(server, f"/join?code={code}")
    check(preview, heading(preview, "Are you Grandpa?"))

    page = phone(server, f"/join?code={code}", timezone_id="Australia/Sydney")
    button(page, re.compile("^Yes")).tap()
    page.wait_for_url("**/games/*")
    assert family.parent.ok("get", f"/players/{grandpa}")["time_zone"] == "Australia/Sydney"

    button(preview, re.compile("^Yes")).tap()
    expect(preview.get_by_role("alert")).to_contain_text("wrong, used or too old")

    page.goto(f"/join?code={code}")
    check(page, link(page, "My games"))
    link(page, "My games").tap()
    button(page, "Back to the game").tap()
    expect(heading(page, "Grandpa")).to_be_visible()


def test_a_code_is_typed_any_old_how_and_says_whom_it_would_sign_out(family, phone):
    _, code = invitation(family, "Ada", "child")
    page = phone(family.relative, "/join")
    field(page, "Type your code").fill("AAAA AAAA")
    button(page, "Next").tap()
    check(page, page.get_by_role("alert"))
    for typed in (f" {code[:3].lower()} {code[3:]} ", f"https://rummy.test/join?code={code}"):
        field(page, "Type your code").fill(typed)
        button(page, "Next").tap()
        expect(page.get_by_text("This will sign Grandpa out here.")).to_be_visible()
        button(page, "No").tap()


def test_an_iphone_is_shown_how_to_install_and_gets_a_code_for_the_installed_app(
    server, family, phone
):
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Safari/604.1"
    page = phone(family.relative, secure=True, user_agent=iphone, service_workers="block")
    button(page, "Put it on your Home Screen").tap()
    check(page, page.get_by_text("Tap “Add to Home Screen”."))
    button(page, "Get a code for me").tap()
    assert server.client().sign_in("/auth/pair", code=code_on(page)).id == family.relative.id

    button(page, "Close").tap()
    page.reload()
    expect(heading(page, "Grandpa")).to_be_visible()
    expect(button(page, "Put it on your Home Screen")).to_have_count(0)


def test_a_used_set_up_link_is_refused_before_the_form(tmp_path, phone):
    with Server(tmp_path, RUMMY_SIGNUP="link") as server:
        page = phone(server, "/setup?token=used")
        check(page, heading(page, "This link is used or too old"))
        expect(field(page, "Family name")).to_be_hidden()
        expect(page.locator("body")).not_to_contain_text("`")
