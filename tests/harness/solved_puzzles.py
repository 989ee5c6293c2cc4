"""Answering puzzles, as their hints or the solver do."""

from games.engine import parse_position
from games.puzzles.path.catalogue import puzzles
from games.solver import solve as largest_play
from tests.harness.processes import eventually


def answer_to(id):
    return puzzles()[id].hint.steps[-1].table


def solve(client, *ids, **more):
    """The player's progress afterwards."""
    return [client.ok("post", f"/path/{id}/answer", table=answer_to(id), **more) for id in ids][-1]


def todays_answer(client):
    """The simplest one, as the API takes it."""
    today = client.ok("get", "/today")
    return {"day": today["day"], "table": today["first_hint"]["steps"][-1]["table"]}


def solve_todays(client):
    """What was sent."""
    sent = todays_answer(client)
    client.ok("post", "/today/answer", **sent)
    return sent


def full_stock(client):
    """The puzzles without end that a device takes along. Each request makes a few."""
    return eventually(lambda: (it := client.ok("get", "/endless/stock"))["full"] and it["puzzles"])


def most_tiles(puzzle):
    return largest_play(parse_position(puzzle)).after


def solve_next(client, **more):
    """The puzzle without end that was solved."""
    puzzle = client.ok("get", "/endless/next")
    client.ok("post", f"/endless/{puzzle['id']}/answer", table=most_tiles(puzzle), **more)
    return puzzle
