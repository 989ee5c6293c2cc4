"""Hints at the table, and the referee for lessons."""

from dataclasses import asdict
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from accounts.api.fields import WordField
from games.api import shapes
from games.api.fields import TableField, TilesField, VersionField
from games.engine import Fault, Refusal, judge, parse_position
from games.play import coaching, presenting
from games.solver import explain


class AtVersion(serializers.Serializer[Any]):
    version = VersionField()


class HintWanted(AtVersion):
    depth = serializers.IntegerField(min_value=1, max_value=3)


class Hint(serializers.Serializer[Any]):
    depth = serializers.IntegerField()
    playable = serializers.BooleanField()
    tile = serializers.CharField(allow_null=True)
    tactic = serializers.ChoiceField(shapes.TACTICS, allow_null=True)
    steps = shapes.Step(many=True)
    table = shapes.table(allow_null=True)


class Hints(PlayerView):
    @extend_schema(request=HintWanted, responses=Hint)
    def post(self, request: Request, id: UUID) -> Response:
        """Help toward the simplest play: 1, whether there is one; 2, a tile; 3, the move."""
        return Response(asdict(coaching.give_hint(self.player, id, **self.body(HintWanted))))


class Nudged(serializers.Serializer[Any]):
    nudge = serializers.BooleanField()


class Nudge(PlayerView):
    @extend_schema(request=AtVersion, responses=Nudged)
    def post(self, request: Request, id: UUID) -> Response:
        """Asked before a draw or a pass: whether to say first that there is a play."""
        return Response({"nudge": coaching.nudge(self.player, id, **self.body(AtVersion))})


class Turn(serializers.Serializer[Any]):
    edition = WordField(shapes.EDITIONS)
    table = TableField()
    rack = TilesField()
    opened = serializers.BooleanField()
    after = TableField()


class Verdict(serializers.Serializer[Any]):
    ok = serializers.BooleanField()
    code = serializers.ChoiceField([fault.value for fault in Fault], allow_null=True)
    tiles = shapes.tiles()
    melds = shapes.integers()
    tactics = serializers.ListField(child=serializers.ChoiceField(shapes.TACTICS))


class Judge(PlayerView):
    @extend_schema(request=Turn, responses=Verdict)
    def post(self, request: Request) -> Response:
        """Judge a turn outside any game."""
        turn = self.body(Turn)
        position = parse_position(turn)
        try:
            after, _ = judge(position, turn["after"])
        except Refusal as no:
            faults = {"code": no.code, "tiles": no.tiles, "melds": no.melds}
            return Response({"ok": False, "tactics": [], **faults})
        tactics = presenting.story(explain(position.table, after))["tactics"]
        return Response({"ok": True, "code": None, "tiles": [], "melds": [], "tactics": tactics})
