import re
from itertools import count
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.e2e.app.screens import add_player, button, check, code_on, field, fill, heading, link
from tests.e2e.table import Table
from tests.harness.client import PASSWORD, suggested_move
from tests.harness.processes import eventually
from tests.harness.service import Server

RESTART_BEFORE_TURN = 2


def view_on(page, game):
    return page.evaluate("(id) => fetch(`/api/v1/games/${id}`).then((got) => got.json())", game)


def set_up(server, phone):
    printed = eventually(lambda: re.search(r"http\S+/setup\?token=\S+", server.log), "the link")
    address = urlsplit(printed[0])
    mum = phone(server, address.path)
    check(mum, heading(mum, "Setting up needs a link"))
    mum.goto(f"{address.path}?{address.query}")
    answers = {"Family name": "Lovelace", "Your name": "Mum", "Username": "mum"}
    fill(mum, answers | {"Password": PASSWORD})
    button(mum, "Start our family").tap()
    return mum


def join(server, phone, mum):
    # She is to rearrange the table by taps, which a beginner's table guards against.
    add_player(mum, "Ada", stage="Knows the game")
    ada = phone(server)
    link(ada, "I have a code").tap()
    field(ada, "Type your code").fill(code_on(mum))
    button(ada, "Next").tap()
    button(ada, re.compile("^Yes")).tap()
    expect(heading(mum, "Ada is in!")).to_be_visible()
    button(mum, "Done").tap()
    return ada


def deal(mum, ada):
    link(mum, "Start a game").tap()
    field(mum, "Ada").tap()
    mum.get_by_label("Bunny").tap()
    button(mum, "Play!").tap()
    mum.wait_for_url("**/games/*")
    game = mum.url.rpartition("/")[2]
    ada.locator(f"a[href$='{game}']").tap()
    return game


def test_two_phones_and_a_bot_play_from_the_printed_link_to_a_winner(tmp_path, phone):
    with Server(tmp_path, RUMMY_SIGNUP="link", RUMMY_RATE_LIMITS="on") as server:
        mum = set_up(server, phone)
        assert not mum.evaluate("isSecureContext")
        ada = join(server, phone, mum)
        game = deal(mum, ada)
        tables = [Table(mum), Table(ada)]

        def after_the_bot():
            return (view := view_on(mum, game))["turn"] != 2 and view

        for turn in count():
            if turn == RESTART_BEFORE_TURN:
                server.restart()
            view = eventually(after_the_bot, "a person's turn")
            if view["turn"] is None:
                break
            # Neither phone is ever reloaded: each has the others' moves from its socket.
            for table in tables:
                table.catch_up()
            table = tables[view["turn"]]
            move = suggested_move(view_on(table.page, game))
            table.play(move["table"]) if move["type"] == "play" else table.draw()

        assert (view["edition"], view["status"]) == ("reduced", "finished")
        winners = [view["seats"][seat]["name"] for seat in view["winners"]]
        for table, name in zip(tables, ["Mum", "Ada"], strict=True):
            table.catch_up("dialog[open]")
            verdict = table.page.get_by_role("dialog").get_by_role("heading")
            for winner in winners:
                expect(verdict).to_contain_text("You" if winner == name else winner)
            shown = sorted(sorted(meld) for meld in table.melds())
            assert shown == sorted(sorted(meld) for meld in view["table"])
            link(table.page.get_by_role("dialog"), "Home").tap()
            expect(table.page.get_by_text("1 played")).to_be_visible()
            expect(
                table.page.get_by_text(f"{int(name in winners)} won", exact=True)
            ).to_be_visible()
        assert server.rummy("verify").returncode == 0
        assert "Traceback" not in server.log
