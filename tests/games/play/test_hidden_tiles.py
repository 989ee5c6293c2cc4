"""Two worlds that differ only in tiles that a seat cannot see must look the same from it."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random
from uuid import UUID

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from games.engine import events
from games.engine.melds import tiles_on
from games.log import codec, projections, store
from games.models import Event
from games.play import presenting, services
from tests.harness.arranged_games import arrange
from tests.harness.processes import eventually

SCHEMA = json.loads((Path(__file__).parents[3] / "frontend/openapi.json").read_text())


def swap_hidden_tiles(game, watcher, seed):
    """Writes the log again with every tile renamed that `watcher`'s seat has never seen."""
    match = store.load(game)
    others = (hand.rack for seat, hand in enumerate(match.state.hands) if seat != watcher)
    hidden = sorted(match.state.pile + tiles_on(others))
    renamed = dict(zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True))

    def swap(tiles):
        return tuple(renamed.get(tile, tile) for tile in tiles)

    rows = list(Event.objects.filter(game=game).order_by("version"))
    for row in rows:
        match event := codec.decode_event(row.type, row.schema, row.payload):
            case events.TilesDealt(racks, pile):
                event = replace(event, racks=tuple(map(swap, racks)), pile=swap(pile))
            case events.StarterDrawn():
                event = replace(event, pile=swap(event.pile))
            case events.TileDrawn():
                event = replace(event, tile=swap([event.tile])[0])
        row.payload = codec.encode_event(event)
    Event.objects.filter(game=game).delete()
    Event.objects.bulk_create(rows)
    projections.rebuild(game)
    assert store.load(game).state.pile != match.state.pile


def in_both_worlds(game, watcher, look):
    seen = []
    with time_machine.travel(timezone.now(), tick=False):
        for seed in (None, 1, 2):
            with transaction.atomic():
                if seed:
                    swap_hidden_tiles(UUID(game), watcher, seed)
                seen.append(look())
                transaction.set_rollback(True)
    return seen


def position(*seats):
    """The reduced edition has one of each tile, so renaming one renames no other."""
    return arrange(seats, "r4 g8 y8 j j", "r1 r2 r3, b5 b6 b7 b8", edition="reduced")


@pytest.mark.parametrize("role", ["parent", "child"])
@pytest.mark.simulation
def test_no_response_to_a_seat_depends_on_hidden_tiles(family, role):
    child, watcher = family.child, getattr(family, role)
    game = position(
        watcher.id, family.relative.id, (family.parent if role == "child" else child).id
    )
    version = watcher.view(game)["version"]
    readable = [
        path.removeprefix("/api/v1") for path, way in SCHEMA["paths"].items() if "get" in way
    ]
    paths = [
        path.format(id=game if "games" in path else child.id, place="game") for path in readable
    ]
    paths += [f"/games/{game}/replay?version={earlier}" for earlier in range(1, version)]
    # Puzzles get random ids as they are made, so both worlds start with the same ones.
    watcher.ok("get", "/endless/next")
    eventually(lambda: watcher.ok("get", "/endless/stock")["full"])

    def look():
        answers = [watcher.get(path) for path in paths]
        answers += [
            watcher.post(f"/games/{game}/hints", version=version, depth=3),
            watcher.post(f"/games/{game}/nudge", version=version),
            watcher.move(game, "play", "r1 r2 r3, b5 b6 b7 b8 b9"),
            watcher.move(game, "play", "r1 r2 r3 r4, b5 b6 b7 b8"),
        ]
        match = store.load(UUID(game))
        log = store.history(match.game)
        pushed = presenting.game_for(match, None), presenting.events_for(match, None, log)
        return [answer.text for answer in answers], pushed

    first, *others = in_both_worlds(game, 0, look)
    assert others == [first, first]


@pytest.mark.parametrize("level", ["chick", "bunny", "fox", "owl", "buddy"])
def test_no_bots_move_depends_on_hidden_tiles(family, level):
    game = position(level, family.child.id)
    version = family.child.view(game)["version"]
    tables = in_both_worlds(game, 0, lambda: services.play_bot(UUID(game), version).state.table)
    assert len(set(tables)) == 1
