"""A child's puzzles, made from the plays that they missed."""

from dataclasses import asdict
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from accounts.api.lists import list_of, whole_list
from games import models
from games.api import shapes
from games.api.coach import Hint
from games.api.fields import TableField
from games.learning import puzzles


class Puzzle(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    edition = serializers.ChoiceField(shapes.EDITIONS)
    table_on_opening = serializers.BooleanField()
    table = shapes.table()
    rack = shapes.tiles()
    opened = serializers.BooleanField()
    again = serializers.BooleanField(help_text="It was skipped or solved with help before.")


class Puzzles(PlayerView):
    @extend_schema(operation_id="puzzles_list", responses=list_of("Puzzle", Puzzle))
    def get(self, request: Request) -> Response:
        """The player's next round of puzzles, easiest first. Empty for adults, and at bedtime."""
        return whole_list(map(_shown, puzzles.waiting(self.player)))


class PuzzleHintWanted(serializers.Serializer[Any]):
    depth = serializers.IntegerField(min_value=1, max_value=3)


class PuzzleHints(PlayerView):
    @extend_schema(request=PuzzleHintWanted, responses=Hint)
    def post(self, request: Request, id: UUID) -> Response:
        """Help as in a game, as deep as the player's parents allow."""
        return Response(asdict(puzzles.give_hint(self.player, id, **self.body(PuzzleHintWanted))))


class Answer(serializers.Serializer[Any]):
    table = TableField()


class Attempted(serializers.Serializer[Any]):
    outcome = serializers.ChoiceField(models.Attempt.Outcome.values)


class PuzzleAnswer(PlayerView):
    @extend_schema(request=Answer, responses=Attempted)
    def post(self, request: Request, id: UUID) -> Response:
        """Any legal play solves it, and a broken rule answers 422. Sent twice, it counts once."""
        return Response({"outcome": puzzles.answer(self.player, id, **self.body(Answer)).outcome})


class PuzzleSkip(PlayerView):
    @extend_schema(request=None, responses=Attempted)
    def post(self, request: Request, id: UUID) -> Response:
        """Put it off. It comes round again the next day."""
        return Response({"outcome": puzzles.answer(self.player, id, None).outcome})


def _shown(puzzle: models.Puzzle) -> dict[str, Any]:
    position = asdict(puzzles.position_of(puzzle))
    return {"id": puzzle.pk, "again": puzzle.tried, **position.pop("rules"), **position}
