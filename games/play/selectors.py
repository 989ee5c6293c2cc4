"""Reading games on somebody's behalf."""

import logging
from collections.abc import Iterable, Iterator
from uuid import UUID

from django.db.models import Case, F, Prefetch, Q, QuerySet, When

from accounts.models import Player
from games.engine.state import Status
from games.log import store
from games.log.store import DamagedGame, Match
from games.models import Game, Seat

logger = logging.getLogger(__name__)


def match_for(player: Player, game_id: UUID) -> Match:
    """Anyone in the family may look over the table. Only a seat brings a rack with it."""
    return store.load(game_id, player.family_id)


def inbox(player: Player, *, own_turn_only: bool = False) -> QuerySet[Game]:
    """The player's games: their turn first, then the rest under way, then those that are over."""
    games = with_seats(Game.objects.filter(seats__player=player, seats__bot="")).annotate(
        urgency=Case(
            When(turn=F("seats__index"), then=0), When(status=Status.PLAYING, then=1), default=2
        )
    )
    if own_turn_only:
        games = games.filter(urgency=0)
    return games.order_by("urgency", "-updated_at", "pk")


def lost_seats(player: Player) -> QuerySet[Game]:
    """Games in which a bot was given the player's seat, and they have not yet seen that."""
    unseen = Q(seats__player=player, seats__left_at_version__gt=F("seats__seen_version"))
    return with_seats(Game.objects.filter(unseen)).order_by("-updated_at", "pk")


def with_seats(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.prefetch_related(Prefetch("seats", Seat.objects.select_related("player")))


def readable(games: Iterable[Game]) -> Iterator[Match]:
    """Games fetched `with_seats`, less any that is damaged: it must not take the list down."""
    for game in games:
        try:
            yield Match(game, list(game.seats.all()), store.current_state(game))
        except DamagedGame as damage:
            logger.error("%s", damage)
