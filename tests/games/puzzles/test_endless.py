from random import Random
from unittest.mock import patch

import pytest

from benchmarks import endless as simulated
from games.engine import judge, parse_position
from games.puzzles.endless import generator
from games.puzzles.endless.difficulty import measure
from games.solver import Tactic, explain, simplest_play, solve
from tests.games.solver.positions import position
from tests.harness import played_games
from tests.harness.client import refusal
from tests.harness.solved_puzzles import most_tiles, solve_next


def next_puzzle(client):
    return client.ok("get", "/endless/next")


def skip(client, puzzle=None):
    return client.ok("post", f"/endless/{(puzzle or next_puzzle(client))['id']}/skip")


@pytest.mark.parametrize(
    ("table", "rack", "tiles", "steps", "dependent", "luck"),
    [
        ("r1 r2 r3", "r4 g9", 1, 1, 0, 1),
        ("r1 r2 r3 r4 r5 r6 r7", "g4 b4", 2, 1, 0, 1),
        ("r1 r2 r3", "r4 g1 b1", 3, 2, 1, 1),
        ("r1 r2 r3, g1 g2 g3", "b1 b3 y2", 3, 3, 2, 0),
    ],
)
def test_what_is_measured(table, rack, tiles, steps, dependent, luck):
    found = measure(position(table, rack))
    assert (found.tiles, found.steps, found.dependent, found.luck) == (
        tiles,
        steps,
        dependent,
        luck,
    )


@pytest.mark.parametrize("rating", range(5, 100, 13))
def test_a_puzzle_asks_for_the_most_tiles_and_its_hint_lays_them(rating):
    puzzle = generator.make(rating, Random(rating))
    best = solve(puzzle.position)
    assert len(judge(puzzle.position, puzzle.hint.steps[-1].table)[1]) == puzzle.tiles == best.tiles
    assert puzzle.steps <= len(explain(puzzle.table, best.after))
    assert abs(puzzle.rating - rating) < 8
    if rating > 80:
        assert puzzle.steps >= 4
        assert len(puzzle.table) >= 10


@pytest.mark.parametrize("player", simulated.PLAYERS[:4], ids=lambda player: player[0].__name__)
def test_a_simulated_player_solves_about_three_in_four_from_the_fifteenth(player):
    alone = [solved for _, solved in simulated.run(*player, puzzles=54)][14:]
    assert 0.65 <= sum(alone) / len(alone) <= 0.85


def test_the_open_puzzle_stays_until_the_most_tiles_are_laid(family):
    grandpa = family.relative
    while True:
        puzzle = next_puzzle(grandpa)
        start, answer = parse_position(puzzle), f"/endless/{puzzle['id']}/answer"
        if len(judge(start, small := simplest_play(start))[1]) < puzzle["tiles"]:
            break
        solve_next(grandpa)
    assert refusal(grandpa.post(answer, table=small)) == (422, "more_to_lay")
    assert refusal(grandpa.post(answer, table=puzzle["table"])) == (422, "nothing_played")
    assert refusal(family.child.post(answer, table=most_tiles(puzzle))) == (404, "not_found")
    assert next_puzzle(grandpa) == puzzle
    standing = grandpa.ok("post", answer, table=most_tiles(puzzle))
    assert grandpa.ok("post", answer, table=most_tiles(puzzle)) == skip(grandpa, puzzle) == standing
    assert next_puzzle(grandpa)["id"] != puzzle["id"]


def test_the_level_follows_first_attempts_and_two_misses_bring_an_easy_one(family):
    grandpa, levels = family.relative, f"/players/{family.relative.id}/puzzle-levels"

    def day():
        return family.parent.ok("get", levels)["results"][-1]

    solve_next(grandpa)
    risen = day()["level"]
    solve_next(grandpa, hinted=True)
    helped = day()["level"]
    standing = skip(grandpa)
    assert 40 < risen > helped > standing["level"]
    assert (standing["solved"], standing["misses_in_a_row"]) == (2, 2)
    assert standing["easy"] < standing["level"]
    with patch.object(generator, "make", wraps=generator.make) as make:
        next_puzzle(grandpa)
    assert make.call_args.args[0] == standing["easy"]


def test_a_stock_fills_up_and_can_be_answered_late_in_any_order(family):
    child = family.child
    while not (stock := child.ok("get", "/endless/stock"))["full"]:
        pass
    assert len({puzzle["id"] for puzzle in stock["puzzles"]}) == 24
    assert child.ok("get", "/endless/stock")["full"]
    for puzzle in reversed(stock["puzzles"]):
        table = puzzle["hint"]["steps"][-1]["table"]
        standing = child.ok("post", f"/endless/{puzzle['id']}/answer", table=table)
    assert standing["solved"] == 24


@pytest.mark.simulation
def test_puzzles_come_back_to_the_tactic_that_is_missed_in_games(family):
    for _ in range(5):
        played_games.missed(family, "divide")
    with patch.object(generator, "make", wraps=generator.make) as make:
        while not family.child.ok("get", "/endless/stock")["full"]:
            pass
    assert {call.args[2] for call in make.call_args_list} == {Tactic.DIVIDE, None}
    chance = Random(1)
    for rating in (25, 40, 70):
        puzzle = generator.make(rating, chance, Tactic.DIVIDE)
        assert Tactic.DIVIDE in measure(puzzle.position).tactics
