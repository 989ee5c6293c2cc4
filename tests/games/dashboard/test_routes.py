"""What holds for every route of the dashboard: who may ask, the schema, and its queries."""

from uuid import uuid4

import pytest
import schemathesis
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.bots import Skill
from tests.harness import played_games
from tests.harness.client import PASSWORD, Family, refusal

PAGES = ["/family/overview", "/family/games", "/games/{id}/replay", "/players/{id}/learning"]
EXPORTS = ["/family/export", "/family/games.csv"]


@pytest.fixture
def path_of(family):
    game = played_games.missed(family)
    return lambda route: route.format(id=game if "/games/" in route else family.child.id)


def test_only_a_parent_on_an_unlocked_device_may_look(family, path_of, new_client):
    shared = family.device_for(family.parent.id)
    device = shared.me()["device"]["id"]
    shared.ok("patch", f"/devices/{device}", players=[family.parent.id, family.child.id])
    shared.ok("post", "/auth/lock")
    refused = {
        family.child: "parents_only",
        family.relative: "parents_only",
        shared: "locked",
        new_client(): "not_authenticated",
    }
    for path in map(path_of, PAGES + EXPORTS):
        for client, code in refused.items():
            assert refusal(client.get(path)) == (403, code), path
    shared.ok("post", "/auth/unlock", secret=PASSWORD)
    assert shared.get("/family/export").is_success


def test_another_family_finds_nothing(family, path_of, new_client):
    stranger = Family(new_client).parent
    game = path_of("/games/{id}").rpartition("/")[2]
    for route in [*PAGES, *EXPORTS, "/family/games?player={id}"]:
        response = stranger.get(path_of(route))
        if "{id}" in route:
            assert refusal(response) == (404, "not_found"), route
        assert not any(known in response.text for known in ("Ada", game, family.parent.id))


def test_a_puzzle_is_its_childs_alone(family, path_of, new_client):
    [puzzle] = played_games.puzzles(family.child)
    others = [family.parent, family.relative, family.add("Ben", "child"), Family(new_client).child]
    for client, id in [*((other, puzzle["id"]) for other in others), (family.child, uuid4())]:
        for action in ("hints", "answer", "skip"):
            response = client.post(f"/puzzles/{id}/{action}", depth=1, table=[])
            assert refusal(response) == (404, "not_found")


def test_adults_have_no_learning_page(family):
    assert family.parent.get(f"/players/{family.relative.id}/learning").status_code == 404


@pytest.mark.simulation
def test_full_pages_fit_the_schema(family, path_of):
    played_games.simulate(family.child, [Skill(add=0.5, lay=0.7)] * 9, hint_chance=0.3)
    played_games.start(family)
    played_games.damage(played_games.missed(family))
    family.child.ok("post", f"/puzzles/{played_games.puzzles(family.child)[0]['id']}/skip")
    schema = schemathesis.openapi.from_dict(family.parent.ok("get", "/schema"))
    for route in [*PAGES, "/family/export", "/puzzles"]:
        response = (family.child if route == "/puzzles" else family.parent).get(path_of(route))
        assert response.status_code == 200
        schema[f"/api/v1{route}"]["GET"].validate_response(response)


def test_a_page_makes_as_many_queries_however_large_the_family_grows(family, path_of):
    def queries():
        counts = {}
        for route in [*PAGES, "/family/games?player={id}&result=lost", "/puzzles"]:
            with CaptureQueriesContext(connection) as made:
                (family.child if route == "/puzzles" else family.parent).ok("get", path_of(route))
            counts[route] = len(made)
        return counts

    played_games.start(family)
    few = queries()
    for child in (family.child, family.add("Ben", "child"), family.add("Cy", "child")):
        played_games.start(family, child=child)
        for tactic in played_games.POSITIONS:
            played_games.missed(family, tactic, child=child)
        child.ok("post", f"/puzzles/{played_games.puzzles(child)[0]['id']}/skip")
    assert queries() == few
