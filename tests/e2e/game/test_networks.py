"""Sockets really cut, replies lost and stale tabs."""

from playwright.sync_api import expect

from tests.e2e.accessibility import expect_accessible
from tests.e2e.game.positions import hours_around_now
from tests.e2e.stored import all_stored
from tests.e2e.table import Table
from tests.harness.processes import eventually

BEFORE = "r8 g8 y8, b1 b2 b3"
AFTER = f"{BEFORE} b4"


def moves_in(client, game, since):
    events = client.ok("get", f"/games/{game}/events?after={since}")["results"]
    return [event["type"] for event in events]


def test_offline_the_app_opens_plays_out_what_was_missed_and_a_turn_goes_once_on_return(
    server, family, phone, relay
):
    family.change(family.child, milestones=["lesson-first-steps"])
    game = server.arrange(
        [family.parent, family.child], rack="b4 y1", table=BEFORE, racks=["b5 g1"]
    )
    version = family.parent.move(game, "play", AFTER).json()["version"]
    table = Table(phone(family.child, "/lessons", port=relay.port, secure=True))
    offline = table.page.locator("[data-offline]")
    table.page.wait_for_function("() => navigator.serviceWorker.controller")
    eventually(lambda: f"game:{game}" in all_stored(table.page), "the saved game")

    relay.cut()
    table.page.goto(f"/games/{game}")
    table.expect_said("Mum finds a place for more")
    expect(offline).to_contain_text("No connection")
    table.wait_for_turn()
    table.tap("b5", onto="b4")
    table.done_button.tap()
    expect(table.prompt).to_contain_text("when we are back online")
    expect_accessible(table.page)
    table.page.reload()
    expect(table.prompt).to_contain_text("when we are back online")
    table.expect_melds(f"{AFTER} b5")
    assert moves_in(family.child, game, version) == []

    relay.mend()
    expect(table.page.locator("[data-seat=Mum]")).to_have_attribute("aria-current", "true")
    expect(offline).to_have_count(0)
    assert moves_in(family.child, game, version) == ["melds_committed"]
    eventually(lambda: (view := family.child.view(game))["seen"] == view["version"])


def test_a_reply_that_is_late_or_lost(sit, relay, family):
    # Each move is told once even if the bot answers before the server.
    bot = {"others": ["chick"], "racks": ["b9 g7"], "pile": "y7 y2 r1 r3"}
    table = sit("g1 y5", BEFORE, device={"port": relay.port}, **bot)
    bots_tiles = table.page.locator("[data-seat=Chick] [data-tiles]")
    relay.hold_reply_to("/moves")
    table.draw_button.tap()
    expect(bots_tiles).to_have_text("3")
    relay.release()

    expect(table.done_button).to_have_attribute("aria-disabled", "false")
    told = [words for words in table.said() if "thinking" not in words]
    gists = ["Your turn!", "You got a yellow 7.", "Chick took a new tile.", "Your turn!"]
    assert all(gist in words for gist, words in zip(gists, told, strict=True)), told
    assert bots_tiles.text_content() == "3"

    # A move whose reply is lost counts once.
    table = sit("g1 y5", BEFORE, **bot)
    calls = []
    table.page.on("request", lambda call: calls.append(call))
    relay.swallows_pushes = True
    relay.hold_reply_to("/moves")
    table.draw_button.tap()
    eventually(lambda: family.child.view(table.game)["seats"][1]["tiles"] == 3, "the bot's move")
    relay.cut()
    expect(table.prompt).to_contain_text("when we are back online")

    with table.page.expect_response("**/moves") as again:
        relay.mend()
    assert again.value.ok
    table.expect_rack_size(3)
    table.wait_for_turn()
    keys = [call.headers["idempotency-key"] for call in calls if call.url.endswith("/moves")]
    assert (len(keys) > 1, len(set(keys))) == (True, 1)
    assert family.child.view(table.game)["rack"] == ["g1", "y5", "y7"]


def test_a_game_that_moved_on_says_so_and_keeps_what_it_can(sit, family, relay):
    racks = {"racks": ["b4 y9"], "pile": "y7 y2"}
    table = sit("b4 r1 r2 r3 g8", BEFORE, device={"port": relay.port}, **racks)
    relay.cut()
    table.tap("b4", onto="b3")
    table.tap("r1 r2 r3")
    table.done_button.tap()
    expect(table.prompt).to_contain_text("when we are back online")

    family.device_for(family.child.id).move(table.game, "draw")
    family.parent.move(table.game, "play", AFTER)
    relay.mend()
    table.expect_rack_size(3)
    table.wait_for_turn()
    expect(table.prompt).to_contain_text("The game moved on")
    table.expect_melds(f"{AFTER}, r1 r2 r3")
    table.done()
    assert family.child.view(table.game)["rack"] == ["b4", "g8", "y7"]


def test_a_stale_tab_is_refused_and_catches_up(sit, family, relay):
    table = sit("g1 y5", BEFORE, racks=["b4 y9"], pile="y7 y2", device={"port": relay.port})
    table.page.wait_for_load_state("networkidle")
    relay.swallows_pushes = True
    # Its clock stands still, as in a tab that the phone has frozen.
    table.page.evaluate("() => { for (let id = setInterval(() => {}); id; ) clearInterval(id--) }")
    family.device_for(family.child.id).move(table.game, "draw")
    family.parent.move(table.game, "play", AFTER)

    with table.page.expect_response("**/moves") as stale:
        table.draw_button.tap()
    assert stale.value.json()["code"] == "stale_version"
    table.expect_melds(AFTER)
    table.wait_for_turn()
    expect(table.prompt).to_contain_text("The game moved on")
    assert table.rack_tiles() == family.child.view(table.game)["rack"] == ["g1", "y5", "y7"]


def test_a_socket_that_has_silently_died_costs_only_a_short_wait(sit, family, relay):
    table = sit("g1 y5", BEFORE, racks=["b4 y9"], device={"port": relay.port, "clock": True})
    table.draw()
    table.catch_up("[data-seat=Mum][aria-current=true]")
    relay.swallows_pushes = True
    family.parent.move(table.game, "play", AFTER)
    table.page.clock.fast_forward(20_000)
    table.expect_melds(AFTER)


def test_offline_a_game_opens_on_what_was_last_pushed(sit, family, relay):
    family.change(family.child, milestones=["lesson-first-steps"])
    table = sit("b5 y5", BEFORE, racks=["b4 y9"], pile="y7 y2", device={"port": relay.port})
    table.draw()
    table.expect_rack_size(3)
    table.page.get_by_role("link", name="Home").tap()
    family.parent.move(table.game, "play", AFTER)
    card = table.page.locator(f"a[href='/games/{table.game}']")
    expect(card).to_contain_text("Your turn")

    relay.cut()
    card.tap()
    expect(table.prompt).to_contain_text("Mum finds a place for more")
    table.expect_melds(AFTER)
    table.wait_for_turn()
    table.tap("b5", onto="b4")
    table.done_button.tap()
    relay.mend()
    eventually(lambda: family.child.view(table.game)["rack"] == ["y5", "y7"])


def test_a_turn_is_not_offered_while_the_game_is_known_to_have_moved_on(sit, family, relay):
    table = sit("b9 y1", BEFORE, pile="y7 y2 r1", device={"port": relay.port})
    table.page.wait_for_load_state("networkidle")
    table.page.route("**/events?*", lambda route: route.abort())
    relay.swallows_pushes = True
    family.device_for(family.child.id).move(table.game, "draw")
    relay.wait_for_swallowed_push()
    family.parent.move(table.game, "draw")
    expect(table.page.locator("[data-offline]")).to_be_visible()
    expect(table.done_button).to_have_attribute("aria-disabled", "true")
    table.page.unroute("**/events?*")
    table.expect_rack_size(3)


def test_on_a_network_that_hangs_a_draw_is_queued_within_seconds(sit, family, relay):
    family.change(family.child, nudge_percent=100)
    table = sit("b9 y1", BEFORE, pile="y7 y2", device={"port": relay.port})
    relay.hang()
    table.draw_button.tap()
    expect(table.prompt).to_contain_text("when we are back online", timeout=8000)
    relay.mend()
    table.expect_rack_size(3)
    expect(table.page.locator("[data-offline]")).to_have_count(0)


def test_home_notices_a_dead_socket_and_one_that_never_connects(server, family, phone, relay):
    game = server.arrange([family.child, family.parent], rack="r1", pile="y7 y2")
    page = phone(family.parent, port=relay.port)
    page.clock.install()
    with page.expect_websocket():
        page.reload()
    card = page.locator(f"a[href='/games/{game}']")
    expect(card).to_contain_text("Waiting for Ada")
    page.wait_for_load_state("networkidle")

    relay.swallows_pushes = True
    family.child.move(game, "draw")
    with page.expect_websocket(timeout=5000):
        page.clock.run_for(15_000)
    expect(card).to_contain_text("Your turn")

    relay.hang()
    for _ in ("the ping on return from the background", "the connection that hangs"):
        with page.expect_websocket(timeout=5000):
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            page.clock.run_for(9500)
    expect(page.get_by_text("No connection")).to_be_visible()


def queue_and_go_home(table, relay):
    relay.cut()
    table.done_button.tap()
    expect(table.prompt).to_contain_text("when we are back online")
    table.page.get_by_role("link", name="Home").tap()
    card = table.page.locator(f"a[href='/games/{table.game}']")
    expect(card).to_contain_text("Your move is on its way")
    return card


def test_a_move_queued_from_home_meets_a_broken_rule_then_bedtime_and_is_then_saved(
    sit, family, relay
):
    family.change(family.child, milestones=["lesson-first-steps"])
    table = sit("b4 y1", BEFORE, device={"port": relay.port})
    page = table.page
    table.tap("b4", onto="b3")

    card = queue_and_go_home(table, relay)
    # The app finds every broken rule that it knows of, so this one is made on the way.
    wrong = {"type": "play", "table": [["b1", "b2", "b3", "b4"]]}
    page.route(
        "**/moves", lambda route: route.continue_(post_data=route.request.post_data_json | wrong)
    )
    relay.mend()
    expect(card).to_contain_text("Your move did not count")
    card.tap()
    expect(table.prompt).to_contain_text("Table tiles stay on the table.")
    expect(page.get_by_role("button", name="does not fit")).to_have_count(3)
    page.unroute("**/moves")

    queue_and_go_home(table, relay)
    family.change(family.child, **hours_around_now("bedtime"))
    relay.mend()
    expect(card).to_contain_text("Your move did not count")
    expect(page.get_by_text("The tiles are asleep.")).to_be_visible()
    expect(page.locator("[data-play], a[href='/new']")).to_have_count(0)
    card.tap()
    expect(page.get_by_text("Your move came after bedtime")).to_be_visible()
    family.change(family.child, bedtime_from=None, bedtime_until=None)
    page.reload()
    expect(table.prompt).to_contain_text("It was bedtime, so your move did not count")

    queue_and_go_home(table, relay)
    relay.swallows_pushes = True
    relay.mend()
    expect(card).to_contain_text("Waiting for Mum")
    relay.cut()
    card.tap()
    expect(table.prompt).to_contain_text("It is Mum")
    table.expect_melds(AFTER)
    assert table.rack_tiles() == ["y1"]
