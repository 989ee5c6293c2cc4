"""What a move costs the server, counted over every player's phone."""

from playwright.sync_api import expect

from tests.e2e.table import Table

ROUNDS = 2


def test_a_move_costs_at_most_two_requests_over_all_its_players(server, family, phone):
    family.change(family.child, nudge_percent=100)
    people = [family.child, family.parent, family.relative]
    racks = {"rack": "r1 g5", "racks": ["b1 y5", "g1 r5"], "pile": "y9 b9 r9 g3 b3 y3 r7"}
    game = server.arrange(people, **racks)
    tables = [Table(phone(person, f"/games/{game}")) for person in people]
    asked = []
    for table in tables:
        table.catch_up()
        table.page.wait_for_load_state("networkidle")
    for table in tables:
        table.page.on("request", lambda call: "/api/" in call.url and asked.append(call.url))

    for table in tables * ROUNDS:
        table.draw()
    for table in tables:
        table.catch_up()
        expect(table.page.locator("[data-seat] [data-tiles]")).to_have_text(["4", "4", "4"])

    routes = [url.rpartition("/")[2] for url in asked]
    print(f"{len(routes)} requests for {routes.count('moves')} moves: {sorted(routes)}")
    assert set(routes) <= {"moves", "nudge", "seen"}
    assert len(routes) <= 2 * routes.count("moves") == 2 * ROUNDS * len(people)
