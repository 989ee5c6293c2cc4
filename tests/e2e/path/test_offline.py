"""A shared tablet in the car: it starts, teaches and keeps its limits with no network at all."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from games.puzzles.path.catalogue import ids_in, puzzles
from games.puzzles.path.chapters import Chapter
from tests.e2e.app.screens import button, check, go, heading, link
from tests.e2e.path.solving import do_lesson, finish, play_for, solve_and_go_on, zone_at_noon
from tests.e2e.stored import put_rows, rows_in
from tests.e2e.table import Table
from tests.harness.processes import eventually
from tests.harness.solved_puzzles import answer_to, solve, todays_answer


def take_along(phone, relay, client, *players):
    """Opens the app once, and then starts it afresh with the network gone."""
    page = phone(client, secure=True, port=relay.port)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    names = [
        f"{each.id}:{name}" for each in players for name in ("profile", "today", "album", "stats")
    ]
    page.wait_for_function(
        "(names) => names.every((name) => Object.keys(localStorage).some((k) => k.endsWith(name)))",
        arg=names,
    )
    context = page.context
    page.close()
    relay.cut()
    page = context.new_page()
    page.clock.install()
    page.goto("/")
    return page


def test_two_children_play_with_no_network_and_it_is_merged_later(family, phone, relay):
    ada, ben = family.child, family.add("Ben", "child")
    family.parent.ok("patch", "/family", time_zone=zone_at_noon())
    family.change(ben, hint_depth=1)
    family.share(ada, ben)
    solve(ada, *ids_in(Chapter.GROUPS)[:8])
    todays = todays_answer(ben)["table"]
    page = take_along(phone, relay, ada, ada, ben)
    table, fetched = Table(page), []
    page.on("request", lambda request: fetched.append(request.url))
    check(page, heading(page, "Ada"))
    elsewhere = family.device_for(ada.id)
    solve(elsewhere, "adding-1")

    link(page, "Puzzles").tap()
    link(page, "Puzzle path").tap()
    link(page, "Next puzzle").tap()
    solve_and_go_on(page, "groups-9", "groups-10")
    do_lesson(page)
    go(page, "/album")
    button(page, "Groups: yours").tap()
    expect(page.get_by_role("button", name="Watch the move again")).to_be_visible()

    last = list(puzzles())[-1]
    go(page, f"/path/{last}")
    for given in (1, 2, 3):
        table.button("Hint").tap()
        expect(page.locator(".pips .given")).to_have_count(given)
    table.button("Skip").tap()
    # The help is remembered, though another puzzle is tried in between.
    go(page, "/path/groups-1")
    table.expect_rack_size(3)
    table.tap(answer_to("groups-1")[0][0])
    page.goto(f"/path/{last}")
    expect(table.done_button).to_be_visible()  # minutes count only once the puzzle is open
    page.clock.run_for(90_000)
    finish(page, answer_to(last))
    go(page, "/")
    button(page, "Ben").tap()
    expect(heading(page, "Ben")).to_be_visible()
    page.reload()
    link(page, "Puzzles").tap()
    link(page, "Today").tap()
    link(page, "Solve it").tap()
    expect(page.locator(".pips i")).to_have_count(1)
    finish(page, todays)
    go(page, "/album")
    expect(button(page, "Groups: still empty")).to_be_visible()
    assert not [url for url in fetched if "pyodide" in url]

    # Ben holds the tablet, and Ada's work is sent all the same. A wrong answer holds nothing up.
    right = next(row for row in rows_in(page, "queue") if row["kind"] == "answer")
    wrong = {"id": "wrong", "key": "wrong", "payload": right["payload"] | {"id": "adding-2"}}
    put_rows(page, "queue", [right | wrong | {"order": 0}])
    relay.mend()
    wanted = {*ids_in(Chapter.GROUPS), "adding-1", last}
    eventually(lambda: set(elsewhere.ok("get", "/path/progress")["solved"]) == wanted)
    eventually(lambda: ben.ok("get", "/today")["solved"])
    eventually(lambda: "sequences" in family.change(ada)["lessons_done"])

    def learning():
        return family.parent.ok("get", f"/players/{ada.id}/learning")

    assert learning()["path"]["chapters"][-1]["helped"] == 1
    assert eventually(lambda: learning()["minutes"][-1]["minutes"], "her minutes") in (2, 3)
    assert ben.ok("get", "/path/progress")["solved"] == []

    page.goto("/")
    button(page, "Ada").tap()
    check(page, page.get_by_text("A puzzle did not count."))
    button(page, "OK").tap()
    eventually(lambda: rows_in(page, "queue") == [], "an empty queue")


def test_bedtime_and_the_allowance_hold_with_no_server_whatever_the_date_is_set_to(family, phone):
    zone, noon = zone_at_noon(), datetime.now(UTC)
    hours = {"bedtime_from": "19:00", "bedtime_until": "07:00", "time_zone": zone}
    family.change(family.child, daily_minutes=5, **hours)
    page = phone(family.child)
    expect(heading(page, "Ada")).to_be_visible()
    page.route("**/api/**", lambda route: route.abort())
    page.clock.install()
    page.goto("/path/groups-1")
    expect(heading(page, "Groups 1")).to_be_visible()
    play_for(page, 6)
    solve_and_go_on(page, "groups-1")
    expect(heading(page, "Time for a rest!")).to_be_visible()
    page.reload()
    expect(heading(page, "Time for a rest!")).to_be_visible()

    # Setting the date gives no new day, whether the app is in sight or closed.
    page.clock.set_system_time(noon + timedelta(days=1, hours=2))
    page.clock.run_for(5000)
    expect(heading(page, "Time for a rest!")).to_be_visible()
    page.goto("/art/moon.svg")
    page.clock.set_system_time(noon + timedelta(days=2, hours=2, minutes=1))
    page.goto("/")
    check(page, page.get_by_text("We can play again tomorrow."))
    expect(page.locator("[data-play], a[href='/new'], a[href='/endless']")).to_have_count(0)

    page.goto("/path/groups-2")
    for hours, shown in [(8, "The tiles are asleep."), (12, "Groups 2")]:
        page.clock.fast_forward(hours * 3600_000)
        expect(heading(page, shown)).to_be_visible()

    # Once the server answers, it is the same afternoon again.
    page.unroute("**/api/**")
    page.goto("/path/groups-3")
    expect(heading(page, "Time for a rest!")).to_be_visible()
