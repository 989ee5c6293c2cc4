"""Going over a finished game for each child in it, from its log and its hint records."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

import msgspec
from django.db.models import Model, QuerySet
from django.utils import timezone

from accounts.models import Family, Player, Role
from games.engine.state import Status
from games.learning import puzzles
from games.learning.tallies import Tally
from games.learning.turns import TurnAnalysis, analyse_turns
from games.log import store
from games.log.store import DamagedGame
from games.models import Game, Puzzle, Review, Seat, TacticUse
from games.solver import Tactic

logger = logging.getLogger(__name__)

RETRY = timedelta(minutes=2)
RETRY_DAMAGED = timedelta(days=1)


def review_if_due(game_id: UUID) -> None:
    now = timezone.now()
    game = Game.objects.filter(pk=game_id)
    # Booking the next attempt is the claim on this one: a doubled task finds nothing due.
    if game.filter(review_due_at__lte=now).update(review_due_at=now + RETRY):
        try:
            review(game_id)
        except DamagedGame as damage:
            logger.error("%s", damage)
            game.update(review_due_at=now + RETRY_DAMAGED)


def review(game_id: UUID) -> None:
    """Replace all that was derived from this game. Attempts at its puzzles are kept."""
    game = Game.objects.filter(pk=game_id).first()
    if game is None:
        return
    # The solver runs outside the transaction, so that it blocks no writer.
    analyses = _analyses(game)
    with store.writing():
        # Erasing takes this lock too, so whoever is seated now stays until the commit.
        Family.objects.select_for_update().filter(pk=game.family_id).first()
        for stale in _stored(game):
            stale.delete()
        for row in list(_derived(game, analyses)):
            row.save(force_insert=True)
        Game.objects.filter(pk=game_id).update(review_due_at=None)


def differences(game_id: UUID) -> list[str]:
    """Whether the stored review disagrees with a fresh one. One that is still due does not."""
    game = Game.objects.filter(pk=game_id, review_due_at=None).first()
    if game is None:
        return []
    try:
        analyses = _analyses(game)
    except DamagedGame as damage:
        return [damage.detail]
    with store.writing():
        Family.objects.select_for_update().filter(pk=game.family_id).first()
        stored = _facts(row for rows in _stored(game) for row in rows)
        agrees = stored == _facts(_derived(game, analyses))
    return [] if agrees else ["the review differs from the log"]


def _children(game: Game) -> QuerySet[Seat]:
    return game.seats.filter(bot="", player__role=Role.CHILD).select_related("player")


def _analyses(game: Game) -> dict[int, list[TurnAnalysis]]:
    if game.status != Status.FINISHED or not (seats := _children(game)):
        return {}
    moments = store.history(game)
    analyses = {}
    for seat in seats:
        hints = dict(seat.hints.order_by("depth").values_list("version", "depth"))
        try:
            analyses[seat.index] = list(analyse_turns(moments, seat.index, hints))
        except (ValueError, LookupError) as error:
            raise DamagedGame(game, f"it holds an impossible turn ({error!r})") from error
    return analyses


def _stored(game: Game) -> list[QuerySet[Any]]:
    return [
        Review.objects.filter(seat__game=game),
        TacticUse.objects.filter(game=game),
        Puzzle.objects.filter(game=game),
    ]


def _derived(game: Game, analyses: dict[int, list[TurnAnalysis]]) -> Iterator[Model]:
    for seat in _children(game):
        if seat.player and seat.index in analyses:
            yield _review(game, seat, seat.player, analyses[seat.index])
            yield from _first_uses(game, seat.player, analyses[seat.index])
            yield from puzzles.from_misses(seat, seat.player, analyses[seat.index])


def _review(game: Game, seat: Seat, child: Player, analyses: Sequence[TurnAnalysis]) -> Review:
    turns = [each.turn for each in analyses]
    unaided = (each for each in analyses if each.turn.unaided)
    best = max(unaided, key=lambda each: each.turn.merit, default=None)
    return Review(
        seat=seat,
        player=child,
        ended_at=game.updated_at,
        turns=msgspec.to_builtins(turns),
        tally=dict(Tally.of_turns(turns)),
        best=best and msgspec.to_builtins(best.turn) | {"table": best.after},
        best_merit=best.turn.merit if best else 0,
    )


def _first_uses(game: Game, child: Player, analyses: Sequence[TurnAnalysis]) -> Iterator[TacticUse]:
    unaided = [each.turn for each in analyses if each.turn.unaided]
    for tactic in Tactic:
        if turn := next((turn for turn in unaided if tactic in turn.tactics), None):
            yield TacticUse(
                game=game, player=child, tactic=tactic.value, version=turn.version, at=turn.at
            )


def _facts(rows: Iterable[Model]) -> list[bytes]:
    def columns(row: Model) -> list[object]:
        given = (field for field in row._meta.concrete_fields if not field.auto_created)
        return [field.value_from_object(row) for field in given]

    return sorted(msgspec.json.encode(columns(row), order="sorted") for row in rows)
