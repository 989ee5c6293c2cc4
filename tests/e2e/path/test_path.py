"""The map, the album, today's puzzle and practice, on several devices at once."""

from playwright.sync_api import expect

from games.puzzles.path.catalogue import ids_in
from games.puzzles.path.chapters import Chapter
from tests.e2e.app.screens import button, check, heading, link
from tests.e2e.non_reader import NonReader
from tests.e2e.path.solving import SMALL, do_lesson, finish, solve_and_go_on, zone_at_noon
from tests.e2e.table import Table, double_tap
from tests.harness.client import play_out
from tests.harness.processes import eventually
from tests.harness.solved_puzzles import answer_to, most_tiles, solve, todays_answer

IN_ONE_ROW = """(tiles) => 1 === new Set([...document.querySelectorAll(tiles)]
  .map((tile) => tile.getBoundingClientRect().y)).size"""


def stone(page, chapter, name):
    return page.get_by_role("region", name=chapter).get_by_role("link", name=name, exact=True)


def test_a_new_child_walks_a_chapter_and_every_device_shows_it(family, phone):
    second = phone(family.device_for(family.child.id), "/path")
    parent = phone(family.parent, f"/parents/children/{family.child.id}", **SMALL)
    check(parent, parent.get_by_text("No puzzle has been solved yet."))
    page = phone(family.child, **SMALL)
    table = Table(page)

    link(page, "Album").tap()
    button(page, "Groups: still empty").tap()
    check(page, heading(page, "Solve 10 puzzles to colour it in."))
    button(page, "Close").tap()
    link(page, "Home").tap()
    link(page, "Puzzles").tap()
    link(page, "Puzzle path").tap()
    check(page, stone(page, "Groups", "Puzzle 1"))
    page.locator("[aria-current=step]").tap()
    page.wait_for_url("**/lessons/groups?*")
    do_lesson(page)
    page.locator("dialog .go").tap()
    check(page, heading(page, "Groups 1"))
    solve_and_go_on(page, *ids_in(Chapter.GROUPS)[:4])

    # Half of the rack is not enough, and a reload loses nothing.
    expect(heading(page, "Groups 5")).to_be_visible()
    table.arrange(answer_to("groups-5")[:1])
    table.done_button.tap()
    expect(table.prompt).to_contain_text("Find a place for all your tiles.")
    page.reload()
    table.expect_rack_size(3)
    finish(page, answer_to("groups-5"))
    check(page, link(page, "Next puzzle"))
    double_tap(link(page, "Next puzzle"))

    expect(heading(page, "Groups 6")).to_be_visible()
    link(page, "Skip this puzzle").tap()
    expect(heading(page, "Groups 7")).to_be_visible()
    for said in ["you can play", "Look at"]:
        table.button("Hint").tap()
        expect(table.prompt).to_contain_text(said)
    finish(page, answer_to("groups-7"))
    link(page, "Next puzzle").tap()
    solve_and_go_on(page, "groups-8", "groups-9", "groups-10")
    expect(heading(page, "Groups 6")).to_be_visible()
    expect(parent.get_by_text("9 of 128 puzzles solved. Latest chapter: Groups.")).to_be_visible()
    expect(stone(second, "Groups", "Puzzle 10, solved")).to_be_visible()
    check(second, stone(second, "Groups", "Puzzle 6, skipped"))
    finish(page, answer_to("groups-6"))
    check(page, heading(page, "You solved all the groups. The ladybirds are yours!"))
    page.get_by_role("dialog").get_by_role("link", name="Album").tap()
    check(page, button(page, "Groups: yours"))

    second.get_by_role("link", name="Album", exact=True).tap()
    for device in (page, second):
        button(device, "Groups: yours").tap()
        replay = device.get_by_role("button", name="Watch the move again")
        check(device, replay)
        shown = replay.locator("[data-shown]").evaluate_all(
            "all => all.map(it => it.dataset.shown)"
        )
        assert sorted(shown) == sorted(tile for meld in answer_to("groups-6") for tile in meld)

    path = parent.get_by_role("region", name="Puzzle path")
    path.get_by_text("Show the figures").tap()
    expect(path.get_by_role("row", name="Groups").get_by_role("cell")).to_have_text(
        ["10", "9", "1"]
    )
    check(parent, path)


def test_practice_comes_first_on_home_and_the_parent_sees_what_came_of_it(family, phone):
    solve(family.child, "borrowing-1")
    page = phone(family.child, **SMALL)
    parent = phone(family.parent, f"/parents/children/{family.child.id}")
    borrow = parent.get_by_role("listitem").filter(has=heading(parent, "Borrow"))
    card = page.get_by_role("region", name="For you: Borrowing")

    borrow.get_by_role("button", name="Practise this").tap()
    check(page, card)
    borrow.get_by_role("button", name="Take it off their Home").tap()
    expect(card).to_have_count(0)
    double_tap(borrow.get_by_role("button", name="Practise this"))
    check(parent, borrow.get_by_text("Home: 0 of 3 puzzles solved."))

    card.get_by_role("link", name="Lesson: Borrowing").tap()
    do_lesson(page)
    page.locator("dialog .go").tap()
    solve_and_go_on(page, "borrowing-2", "borrowing-3", "borrowing-4")
    expect(heading(page, "Ada")).to_be_visible()
    expect(card).to_have_count(0)
    expect(borrow).to_contain_text("is done: 3 of 3 puzzles without a hint.")


def test_each_lays_something_in_the_puzzle_of_the_day_and_sends_a_sticker(family, phone):
    family.parent.ok("patch", "/family", time_zone=zone_at_noon())
    page, grandpa = (phone(who, "/today", **SMALL) for who in (family.child, family.relative))
    today = family.child.ok("get", "/today")
    for device in (page, grandpa):
        check(device, link(device, "Solve it"))
        link(device, "Solve it").tap()
        finish(device, todays_answer(family.child)["table"])
        expect(Table(device).prompt).to_contain_text("There is a way to lay even more.")
        link(device, "Who solved it?").tap()
    expect(link(grandpa, "Try for more")).to_be_visible()
    family.relative.ok("post", "/today/answer", day=today["day"], table=most_tiles(today["puzzle"]))
    expect(grandpa.get_by_text("Nobody could lay more!")).to_be_visible()

    for device in (page, grandpa):
        solvers = device.get_by_role("region", name="Solved today").get_by_role("heading", level=3)
        expect(solvers).to_have_text(["Ada", "Grandpa"])
        expect(device.get_by_text("Mum")).to_have_count(0)
    button(grandpa, "Send Ada a sticker").tap()
    grandpa.locator("dialog img[src$='heart.svg']").tap()
    check(page, page.get_by_role("img", name="From Grandpa"))


def test_the_album_starts_with_earlier_games_and_points_out_what_is_new(server, family, phone):
    seats = [family.child, family.relative]
    game = server.arrange(seats, rack="g5 b5", table="r2 r3 r4 r5, y1 y2 y3")
    play_out(game, *seats)
    page = phone(family.child, **SMALL)
    expect(page.get_by_role("img", name="A new picture")).to_be_visible()
    link(page, "Album").tap()
    for name in ["Borrow", "First game", "First win", "Grandpa"]:
        expect(button(page, f"{name}: yours")).to_be_visible()
    check(page, button(page, "Mum: still empty"))

    button(page, "Borrow: yours").tap()
    replay = page.get_by_role("button", name="Watch the move again")
    expect(replay.locator("[data-shown]")).to_have_count(6)
    page.wait_for_function(IN_ONE_ROW, arg="[data-shown$='5']")
    button(page, "Close").tap()
    link(page, "Home").tap()
    expect(link(page, "Album")).to_be_visible()
    expect(page.get_by_role("img", name="A new picture")).to_have_count(0)


def test_a_child_who_cannot_read_is_led_from_the_map_through_a_puzzle_to_the_next(family, phone):
    child = family.add("Bo", "child", stage="learning_numbers")
    solve(child, "groups-4")
    page = phone(child, "/path", script=NonReader.SCRIPT, **SMALL)
    # Until the progress has come, the hand points at the first stone.
    expect(stone(page, "Groups", "Puzzle 4, solved")).to_be_visible()
    NonReader(page).play_until("h1:text-is('Groups 6')")

    def solved():
        return child.ok("get", "/path/progress")["solved"]

    eventually(lambda: "groups-5" in solved(), "the answer")
    assert solved() == ["groups-4", "groups-5"]
