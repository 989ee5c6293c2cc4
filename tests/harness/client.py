"""A device that talks to the API as the app does, and a family of them."""

import json
from dataclasses import asdict
from datetime import datetime
from functools import cached_property, partialmethod
from uuid import uuid4
from zoneinfo import ZoneInfo

import httpx
from websockets.sync.client import connect

from games.bots import Level, choose_move
from games.engine import View, parse_table
from games.engine.notation import parse_rules
from games.engine.state import Status
from games.engine.views import SeatView
from tests.harness.processes import PATIENCE, eventually

PASSWORD = "nine tiles on a rack"


class Client:
    """`client.post(path, **body)` returns the response; `client.ok("post", …)` its JSON."""

    def __init__(self, url, **options):
        self.url = url
        options = {"verify": False, "timeout": PATIENCE, "trust_env": False} | options
        self.http = httpx.Client(base_url=f"{url}/api/v1", **options)
        self.id = None
        self.get("/me")

    def request(self, method, path, /, headers=None, **body):
        csrf = {"X-CSRFToken": self.http.cookies.get("csrftoken", ""), "Origin": self.url}
        sent = None if method.lower() == "get" else body
        return self.http.request(method, path, json=sent, headers=csrf | (headers or {}))

    get = partialmethod(request, "get")
    post = partialmethod(request, "post")
    put = partialmethod(request, "put")
    patch = partialmethod(request, "patch")
    delete = partialmethod(request, "delete")

    def ok(self, method, path, /, **body):
        response = self.request(method, path, **body)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    def sign_in(self, path, **body):
        self.id = self.ok("post", path, **body)["player"]["id"]
        return self

    def me(self):
        return self.ok("get", "/me")

    def new_game(self, *seats, edition="reduced", **more):
        """`seats` are clients and bot levels."""
        places = [{"bot": seat} if isinstance(seat, str) else {"player": seat.id} for seat in seats]
        return self.ok("post", "/games", edition=edition, seats=places, **more)["id"]

    def view(self, game):
        return self.ok("get", f"/games/{game}")

    def move(self, game, type, table=None, *, version=None, key=None, **more):
        """The response to a move, by default at the current version and with a new key."""
        body = {"version": version or self.view(game)["version"], "type": type, **more}
        body |= {"table": parse_table(table)} if table is not None else {}
        headers = {"Idempotency-Key": key or uuid4().hex}
        return self.post(f"/games/{game}/moves", headers=headers, **body)

    def take_turn(self, view, level="owl"):
        response = self.move(view["id"], **suggested_move(view, level))
        assert response.status_code == 200, response.text
        return response.json()

    def socket(self, query="", **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        options = {"origin": self.url, "proxy": None, "open_timeout": PATIENCE} | options
        address = f"ws{self.url.removeprefix('http')}/ws/v1/updates{query}"
        return connect(address, additional_headers={"Cookie": cookies}, **options)


class Family:
    """A parent, and on first use a child and a relative, each signed in on their own device."""

    def __init__(self, new_client, **more):
        self.new_client = new_client
        self.username = f"parent-{uuid4().hex[:8]}"
        about = {"family_name": "Test family", "name": "Mum", "username": self.username}
        self.parent = new_client().sign_in("/families", **about, password=PASSWORD, **more)

    @cached_property
    def child(self):
        return self.add("Ada", "child")

    @cached_property
    def relative(self):
        return self.add("Grandpa", "relative")

    def add(self, name, role, **settings):
        player = self.parent.ok("post", "/players", name=name, role=role, **settings)
        return self.device_for(player["id"])

    def device_for(self, player_id):
        code = self.parent.ok("post", f"/players/{player_id}/pairing-codes")["code"]
        return self.new_client().sign_in("/auth/pair", code=code)

    def change(self, client, **settings):
        return self.parent.ok("patch", f"/players/{client.id}", **settings)

    def share(self, device, *others):
        """Lets `others` play on the device, beside the player whose it is."""
        players = [each.id for each in (device, *others)]
        self.parent.ok("patch", f"/devices/{device.me()['device']['id']}", players=players)

    def use_up_allowance(self, child):
        """Allows five minutes a day, which another device has already played today."""
        today = datetime.now(ZoneInfo(self.change(child, daily_minutes=5)["time_zone"])).date()
        child.ok("post", "/play-time", day=str(today), counter=str(uuid4()), seconds=300)


def suggested_move(view, level="owl"):
    """What a bot would send in this view's seat."""
    seen = View(
        version=view["version"],
        rules=parse_rules(view),
        status=Status(view["status"]),
        turn=view["turn"],
        you=view["you"],
        rack=tuple(view["rack"]),
        table=parse_table(view["table"]),
        pile=view["pile"],
        seats=tuple(SeatView(seat["tiles"], seat["opened"]) for seat in view["seats"]),
        ending=None,
        winners=(),
        revealed=None,
        face_up_tiles=tuple(view.get("face_up_tiles", ())),
    )
    move = choose_move(seen, Level(level))
    fields = {name: value for name, value in asdict(move).items() if value is not None}
    return {"version": view["version"], "type": type(move).__name__.lower(), **fields}


def play_out(game, *people, level="owl"):
    """Play these clients' turns, waiting for any bots, and return the first one's final view."""

    def next_to_act():
        views = ((person, person.view(game)) for person in people)
        return next(((who, v) for who, v in views if v["turn"] in (None, v["you"])), None)

    while True:
        person, view = eventually(next_to_act, "a person's turn")
        if view["turn"] is None:
            return people[0].view(game)
        person.take_turn(view, level)


def next_message(socket, wanted=lambda message: True, types=("game", "sticker")):
    while (message := json.loads(socket.recv(PATIENCE)))["type"] not in types or not wanted(
        message
    ):
        pass
    return message


def refusal(response):
    assert response.headers["content-type"] == "application/problem+json", response.text
    return response.status_code, response.json()["code"]


def guesses_allowed(client):
    """How many of 30 wrong codes are looked at, when each claims to come from elsewhere."""
    forged = ({"X-Forwarded-For": f"198.51.100.{number}"} for number in range(30))
    statuses = [client.post("/auth/pair", headers=each, code="A").status_code for each in forged]
    assert set(statuses) <= {400, 429}
    return statuses.count(400)
