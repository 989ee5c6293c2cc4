"""Fifty copies of one move, sent at the same moment by the player on turn."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from threading import Barrier

RACERS = 50


def race_with_own_keys(devices, game):
    assert _race(devices, game, key=None) == {200: 1, 409: RACERS - 1}


def race_with_one_key(devices, game):
    assert _race(devices, game, key="the same") == {200: RACERS}


def _race(devices, game, key):
    before, start = devices[0].view(game), Barrier(RACERS)

    def draw(device, _):
        start.wait()
        return device.move(game, "draw", version=before["version"], key=key).status_code

    with ThreadPoolExecutor(RACERS) as pool:
        statuses = Counter(pool.map(draw, cycle(devices), range(RACERS)))
    assert devices[0].view(game)["pile"] == before["pile"] - 1
    return statuses
