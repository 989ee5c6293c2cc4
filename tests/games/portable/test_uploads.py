"""Games from a device: judged again, stored once, and then like any other."""

import json
from datetime import datetime, timedelta
from pathlib import Path
from uuid import uuid4

import pytest
import time_machine
from django.utils import timezone

from accounts.api.throttles import UploadRate
from accounts.infrastructure import limits
from games.jobs import tasks
from games.models import Event, Game, Notice, Seat
from tests.harness.client import Family, refusal
from tests.harness.device_games import KINDS, WHEN, DeviceGame
from tests.harness.played_games import command

GOLDEN = sorted((Path(__file__).parents[2] / "golden").glob("*/logs.jsonl"))


def player(client):
    return client.me()["player"]


def played(client, bot="fox", **options):
    return DeviceGame([player(client), bot], **options).play_out()


def send(client, body):
    return client.post("/games/uploads", **body)


@pytest.fixture
def tablet(family):
    """The parent's device, shared with the child."""
    family.share(family.parent, family.child)
    return family.parent


def test_an_upload_joins_history_stats_reviews_and_the_album_on_its_day(family):
    child, parent = family.child, family.parent
    family.change(child, notifications=True)
    game = played(child, "chick")
    own_turn = next(at for at, (*_, it) in enumerate(game.stored["events"]) if it.get("seat") == 0)
    hints = [{"version": own_turn, "depth": depth} for depth in (2, 0)]
    hints += [{"version": version, "depth": 3} for version in (0, own_turn + 1, 499)]
    body = game.upload(hints=hints, started_at="2026-08-01T11:45:00+02:00")

    first, again = send(child, body), send(child, body)
    assert (first.status_code, again.status_code) == (201, 200)
    assert first.json() == again.json() == child.view(body["id"])
    assert first.json()["seen"] == first.json()["version"] == Event.objects.count()
    assert not Notice.objects.exists()

    tasks.review_game(body["id"])
    [listed] = parent.ok("get", "/family/games?since=2026-08-01&until=2026-08-01")["results"]
    assert (listed["dealt_on_device"], listed["created_at"]) == (True, "2026-08-01T09:45:00Z")
    assert child.ok("get", f"/players/{child.id}/stats")["played"] == 1
    assert '"2026-08-01T10:00:00Z"' in child.get(f"/players/{child.id}/album").text
    [exported] = parent.ok("get", "/family/export")["games"]
    assert [turn["hint"] for turn in exported["seats"][0]["review"]][:2] == [2, None]
    assert exported["seats"][1]["hints"] == []
    assert parent.get("/family/games.csv").text.rstrip().endswith(",True,first_steps")
    assert "All 1 games agree" in command("verify", "--reviews")
    command("rebuild")
    assert child.view(body["id"]) == first.json()
    assert not child.view(child.new_game(child, "fox"))["dealt_on_device"]


@pytest.mark.parametrize("rules", KINDS)
@pytest.mark.simulation
def test_the_device_shows_each_player_what_the_server_does(family, tablet, rules):
    game = DeviceGame([player(family.child), "buddy", player(tablet)], rules, seed=3)
    for _ in range(4):
        game.take_turn()
    if rules["edition"] == "extended":
        game.change("leave", seat=2, abandon=False)
    id = send(tablet, game.play_out().upload()).raise_for_status().json()["id"]
    for client in (family.child, tablet):
        view = client.view(id)
        assert game.views.get(client.id, game.views["onlooker"]) | {"seen": view["seen"]} == view
        events = client.ok("get", f"/games/{id}/events")["results"]
        assert game.ask("events", seat=view["you"], after=0) == events
        shown = client.ok("get", f"/games/{id}/highlights")
        assert game.ask("highlights", seat=view["you"]) == shown
    assert "All 1 games agree" in command("verify")


def test_goals_are_suggested_alike_at_home_and_on_a_trip(family, tablet):
    people = [player(family.child), player(tablet)]
    seats = [{"player": tablet.id}, {"bot": "fox"}, {"player": family.child.id}]
    assert tablet.ok("post", "/games/goals", seats=seats)["goals"] == [10, 10, 10]
    game = DeviceGame(people, {"edition": "reduced", "goals": [7, 14]}, seed=1)
    while (turn := game.view["turn"]) is not None:
        if turn:
            game.take_turn("owl")
        else:
            game.change("move", seat=0, move={"type": "draw" if game.view["pile"] else "pass"})
    id = send(tablet, game.upload()).raise_for_status().json()["id"]

    parents, _, childs = goals = tablet.ok("post", "/games/goals", seats=seats)["goals"]
    assert childs < 10 < parents
    standings = tablet.ok("get", "/trip")["standings"]
    assert standings == [game.last["standings"]]
    asked = {"command": "fair_goals", "people": [tablet.id, None, family.child.id]}
    assert json.loads(game.referee(json.dumps(asked | {"games": standings})))["result"] == goals

    same = tablet.ok("post", f"/games/{id}/rematch")
    tablet.ok("post", f"/games/{same['id']}/leave", how="abandon")
    adjusted = tablet.ok("post", f"/games/{id}/rematch", adjust_goals=True)
    assert (same["goals"], adjusted["goals"]) == ([7, 14], [childs, parents])


def test_buddy_keeps_pace_across_trips_as_at_home(family):
    child, known = family.child, []
    for seed in range(3):
        game = played(child, "buddy", seed=seed, buddy_games={child.id: known})
        known.append([game.stored["strength"], game.last["scores"][child.id]])
        send(child, game.upload()).raise_for_status()
    on_server = child.ok("get", "/trip")["buddy_games"]
    assert {id: sorted(games) for id, games in on_server.items()} == {child.id: sorted(known)}
    next_here = DeviceGame([player(child), "buddy"], buddy_games={child.id: known})
    at_home = Seat.objects.get(game=child.new_game(child, "buddy"), bot="buddy")
    assert next_here.stored["strength"] == pytest.approx(at_home.strength) != known[0][0]


@pytest.mark.parametrize("file", GOLDEN, ids=lambda file: file.parent.name)
def test_logs_in_released_shapes_are_taken(family, file):
    stored = 0
    for log in map(json.loads, file.read_text().splitlines()):
        left = any(name == "seat_handed_over" for name, *_ in log["events"])
        if log["end"]["status"] != "playing" and not left:
            seats = [{"player": family.child.id}] + [{"bot": "owl"}] * (
                len(log["end"]["tiles"]) - 1
            )
            body = {"id": str(uuid4()), "seats": seats, "events": log["events"]}
            view = family.child.ok("post", "/games/uploads", **body, finished_at=WHEN)
            assert view["winners"] == log["end"]["winners"]
            stored += 1
    assert stored


@pytest.mark.simulation
def test_a_starting_draw_with_ties_and_jokers_is_taken_and_so_is_a_game_put_away(family):
    me = player(family.child)
    games = (DeviceGame([me, "fox", "owl"], seed=seed) for seed in range(2000))
    rounds = ((game, game.stored["events"][2][2]["rounds"]) for game in games)
    game = next(game for game, drawn in rounds if len(drawn) > 2 and '"j"' in json.dumps(drawn))
    game.change("leave", seat=0, abandon=False)
    assert send(family.child, game.upload()).json()["status"] == "abandoned"


def payload(events, name):
    return next(payload for kind, _, payload in events if kind == name)


def swap(tiles):
    tiles[0], tiles[-1] = tiles[-1], tiles[0]


FORGERIES = {
    "a tile too many": (lambda log: log[1][2]["racks"][0].append("j"), "bad_deal"),
    "a third joker": (lambda log: log[1][2]["racks"][0].__setitem__(0, "j"), "bad_deal"),
    "uneven racks": (
        lambda log: log[1][2]["racks"][0].append(log[1][2]["racks"][1].pop()),
        "bad_deal",
    ),
    "another pile": (lambda log: log[2][2]["pile"].__setitem__(-1, "x"), "bad_deal"),
    "another starter": (lambda log: log[2][2].update(starter=1 - log[2][2]["starter"]), "bad_deal"),
    "no starting draw": (lambda log: log[2][2].update(rounds=[]), "bad_deal"),
    "another row": (lambda log: swap(log[3][2]["tiles"]), "bad_deal"),
    "another seat count": (lambda log: log[0][2].update(seats=3), "bad_deal"),
    "nothing": (list.clear, "bad_deal"),
    "impossible rules": (lambda log: log[0][2]["rules"].update(goal=1), "bad_event"),
    "an unknown event": (lambda log: log[5].__setitem__(0, "tile_stolen"), "bad_event"),
    "a later schema": (lambda log: log[5].__setitem__(1, 9), "bad_event"),
    "a chosen draw": (lambda log: payload(log, "tile_drawn").update(tile="x"), "bad_event"),
    "text from outside": (lambda log: payload(log, "tile_drawn").update(tile="é"), "bad_event"),
    "more played": (lambda log: payload(log, "melds_committed")["played"].append("j"), "bad_event"),
    "a bad meld": (lambda log: payload(log, "melds_committed")["table"].append([]), "invalid_meld"),
    "a turn left out": (lambda log: log.pop(4), "not_your_turn"),
    "both win": (lambda log: log[-1][2].update(winners=[0, 1]), "bad_event"),
    "an early end": (lambda log: log.__delitem__(slice(5, -1)), "bad_event"),
    "no end": (lambda log: log.__delitem__(slice(5, None)), "game_not_over"),
    "a second end": (lambda log: log.append(["game_abandoned", 1, {}]), "game_over"),
    "a bot leaves": (
        lambda log: log.insert(4, ["seat_handed_over", 1, {"seat": 1, "bot": "bunny"}]),
        "bad_event",
    ),
    "nobody stays": (
        lambda log: log.insert(4, ["seat_handed_over", 1, {"seat": 0, "bot": "bunny"}]),
        "bad_event",
    ),
}


def test_a_log_that_the_engine_would_not_write_is_refused_and_stores_nothing(family):
    game, answers = played(family.child, "chick", seed=1), {}
    for name, (forge, _) in FORGERIES.items():
        body = game.upload()
        forge(body["events"])
        answers[name] = refusal(send(family.child, body))
    assert answers == {name: (422, code) for name, (_, code) in FORGERIES.items()}
    assert not Game.objects.exists()
    assert send(family.child, game.upload()).status_code == 201


def test_only_this_devices_players_and_bots_are_seated(family, new_client):
    child, stranger = family.child, Family(new_client).parent
    game = played(child)

    def seating(*seats):
        places = [{"bot": it} if isinstance(it, str) else {"player": it.id} for it in seats]
        return refusal(send(child, game.upload(seats=places)))

    assert seating(child, family.parent) == (403, "not_on_this_device")
    assert seating("fox", "owl") == (403, "not_on_this_device")
    assert seating(child, stranger) == (404, "not_found")
    assert seating(child, child) == (400, "seated_twice")
    assert seating(child, "fox", "owl") == (422, "bad_deal")
    assert seating(child, "fox", "owl", "owl") == (422, "wrong_seat_count")
    assert refusal(send(family.parent, game.upload())) == (403, "not_on_this_device")
    assert not Game.objects.exists()


def test_an_id_that_is_taken_overwrites_nothing(family, new_client):
    child, stranger = family.child, Family(new_client).parent
    first, second = played(child, seed=1).upload(), played(child, seed=2)
    view = send(child, first).json()
    for id in (first["id"], child.new_game(child, "fox")):
        assert refusal(send(child, second.upload(id=id))) == (409, "id_taken")
    assert refusal(send(stranger, played(stranger).upload(id=first["id"]))) == (404, "not_found")
    assert child.view(first["id"]) == view


@pytest.mark.parametrize("time", ["1970-01-01T00:05:00Z", "0001-01-02T00:00Z", "2999-01-01T00:00Z"])
def test_a_game_from_a_wrong_clock_is_dated_today(family, time):
    view = send(family.child, played(family.child).upload(finished_at=time)).json()
    assert view["created_at"] == view["updated_at"]
    assert timezone.now() - datetime.fromisoformat(view["updated_at"]) < timedelta(minutes=1)


def test_size_and_count_are_limited(family, settings, monkeypatch):
    game = played(family.child)
    passes = [["turn_passed", 1, {"seat": 0}]] * (limits.EVENTS_PER_UPLOAD + 1)
    for events in (passes, [["turn_passed", 1]], "log"):
        assert refusal(send(family.child, game.upload(events=events))) == (400, "malformed")
    for field in ({"strength": "nan"}, {"strength": 2}, {"finished_at": "0001-01-01T00:00+05:00"}):
        assert refusal(send(family.child, game.upload(**field))) == (400, "malformed")
    settings.RATE_LIMITS = True
    monkeypatch.setattr(UploadRate, "rate", (2, limits.UPLOADS[1]))
    with time_machine.travel(timezone.now() + limits.UPLOADS[1], tick=False):
        sent = [send(family.child, game.upload(id=str(uuid4()))) for _ in range(3)]
    assert [answer.status_code for answer in sent] == [201, 201, 429]
