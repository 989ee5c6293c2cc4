"""A player's figures, summed from result rows each time that they are asked for."""

from django.db.models import Count, Q

from accounts.models import Player


def stats_of(player: Player) -> dict[str, int]:
    sums = player.results.aggregate(games=Count("won"), wins=Count("won", filter=Q(won=True)))
    return {"played": sums["games"], "won": sums["wins"]}
