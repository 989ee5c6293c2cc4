"""A player's figures, summed from result rows each time that they are asked for."""

from django.db.models import Count, Q
from msgspec import Struct

from accounts.models import Player


class Stats(Struct):
    played: int
    won: int


def stats_of(player: Player) -> Stats:
    sums = player.results.aggregate(games=Count("won"), wins=Count("won", filter=Q(won=True)))
    return Stats(sums["games"], sums["wins"])
