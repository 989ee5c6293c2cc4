"""Unsent work meets a hotel's network, two tabs, a restored server, signing out and erasing."""

import re

from playwright.sync_api import expect

from tests.e2e.app.screens import button, check, field, go, heading, join, link
from tests.e2e.path.solving import SMALL, finish
from tests.e2e.stored import all_stored, rows_in
from tests.e2e.table import Table
from tests.harness.client import PASSWORD
from tests.harness.processes import eventually
from tests.harness.service import Server, succeeds
from tests.harness.solved_puzzles import answer_to


def hotel(route):
    route.fulfill(status=403, content_type="text/html", body="<h1>Sign in to our Wi-Fi</h1>")


def solve_unsent(page, id):
    page.route("**/answer", hotel)
    go(page, f"/path/{id}")
    with page.expect_response("**/answer"):
        finish(page, answer_to(id))


def solved_by(client):
    return client.ok("get", "/path/progress")["solved"]


def test_a_move_outlasts_a_hotels_page_and_two_tabs_send_it_once(sit, family):
    table = sit("b4 y1", "b1 b2 b3")
    context, online, sent = table.page.context, False, []
    context.route("**/moves", lambda it: sent.append(it.continue_()) if online else hotel(it))
    table.tap("b4", onto="b3")
    table.done_button.tap()
    expect(table.prompt).to_contain_text("when we are back online")

    other = Table(context.new_page())
    other.page.goto(table.page.url)
    other.expect_melds("b1 b2 b3 b4")
    online = True
    for tab in (table, other):
        tab.catch_up("[data-seat=Mum][aria-current=true]")
    eventually(lambda: not any(row["kind"] == "move" for row in rows_in(other.page, "queue")))
    assert len(sent) == 1


def test_work_waits_through_a_sign_out_for_its_own_family_alone(server, family, phone):
    ada, mum, strangers = family.child, family.parent, server.family()
    page = phone(family.device_for(ada.id), **SMALL)

    def sign_out_from_afar():
        device = page.evaluate("async () => (await (await fetch('/api/v1/me')).json()).device.id")
        mum.ok("delete", f"/devices/{device}")
        page.wait_for_url(re.compile("/signin"))
        page.unroute("**/answer")

    solve_unsent(page, "groups-1")
    sign_out_from_afar()
    assert ("Ada" in all_stored(page), solved_by(ada)) == (False, [])
    join(page, family, family.relative)
    eventually(lambda: page.evaluate("1") and solved_by(ada) == ["groups-1"], "Ada's answer")

    solve_unsent(page, "groups-2")
    sign_out_from_afar()
    join(page, strangers, strangers.relative)
    eventually(lambda: "groups-2" not in all_stored(page), "the clearing")
    assert solved_by(family.relative) == solved_by(strangers.relative) == []


def test_signing_out_by_hand_sends_first_or_says_what_would_be_lost(family, phone):
    page = phone(family.relative, **SMALL)
    solve_unsent(page, "groups-1")
    go(page, "/me")
    button(page, "Sign out").tap()
    check(page, page.get_by_text("Any that cannot be sent now will be lost."))
    page.unroute("**/answer")
    button(page.get_by_role("dialog"), "Sign out").tap()
    page.wait_for_url(re.compile("/signin"))
    assert solved_by(family.device_for(family.relative.id)) == ["groups-1"]
    eventually(lambda: all_stored(page) == "{}[[], []]", "empty storage")


def test_a_new_password_leaves_the_children_on_and_an_erased_name_leaves_the_page(family, phone):
    ada, mum, ben = family.child, family.parent, family.add("Ben", "child")
    tablet = family.device_for(mum.id)
    family.share(tablet, ada)
    page = phone(tablet)
    expect(heading(page, "Mum")).to_be_visible()
    mum.ok("put", "/me/credentials", current_password=PASSWORD, password="ten tiles on a rack")
    expect(heading(page, "Ada")).to_be_visible()

    dad = phone(family.add("Dad", "parent"), f"/parents/players/{ben.id}")
    expect(field(dad, "Name")).to_have_value("Ben")
    mum.ok("delete", f"/players/{ben.id}")
    expect(dad.get_by_text("That is not here any more.")).to_be_visible()
    assert "Ben" not in dad.content()


def test_a_phone_that_saw_more_than_a_restored_server_carries_on(tmp_path, phone):
    with Server(tmp_path) as server:
        family = server.family()
        ada, mum = family.child, family.parent
        position = {"rack": "b4 y1 y2", "table": "b1 b2 b3", "racks": ["g1 g9"], "pile": "y7 r2 r9"}
        same, forked = (server.arrange([ada, other], **position) for other in ("bunny", mum))
        succeeds(server.rummy("backup", tmp_path / "saved.backup"))

        table = Table(phone(ada, f"/games/{forked}"))
        page = table.page
        table.play("b1 b2 b3 b4")
        mum.move(forked, "draw").raise_for_status()
        table.wait_for_turn()
        page.route("**/moves", hotel)
        table.draw_button.tap()
        expect(table.prompt).to_contain_text("when we are back online")
        link(page, "Home").tap()
        page.locator(f"a[href='/games/{same}']").tap()
        table.wait_for_turn()
        server.kill()
        expect(page.locator("[data-offline]")).to_be_visible()
        table.tap("b4", onto="b3")
        table.done_button.tap()
        expect(table.prompt).to_contain_text("when we are back online")

        succeeds(server.rummy("restore", tmp_path / "saved.backup", "--overwrite"))
        server.start()
        # The game comes to the same version by other moves.
        for client in (ada, mum):
            client.move(forked, "draw").raise_for_status()
        page.unroute("**/moves")
        eventually(lambda: page.evaluate("1") and len(ada.view(same)["rack"]) == 2, "the move")
        # The screen starts afresh once the app hears of the restore.
        restore_id = ada.me()["service"]["restore_id"]
        eventually(lambda: restore_id in all_stored(page), "word of the restore")
        table.wait_for_turn()
        assert table.rack_tiles() == ["y1", "y2"]

        link(page, "Home").tap()
        page.locator(f"a[href='/games/{forked}']").tap()
        table.expect_melds("b1 b2 b3")
        table.wait_for_turn()
        expect(table.prompt).to_contain_text("The game moved on")
        assert sorted(table.rack_tiles()) == sorted(ada.view(forked)["rack"])
        saved = "(name) => Object.entries(localStorage).find(([key]) => key.endsWith(name))?.[1]"
        lost = '"played":["b4"]'
        eventually(lambda: lost not in (page.evaluate(saved, f"game:{forked}") or lost))
        table.play("b1 b2 b3 b4")
