"""The parents' dashboard and the family's exports."""

from datetime import date
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import ParentView
from accounts.api.fields import WordField
from accounts.api.lists import PageQuery, list_of, page
from accounts.problems import Missing
from games.api import dashboard_shapes as shapes
from games.api.fields import VersionField
from games.api.shapes import EDITIONS
from games.dashboard import days, export, history, overview, progress, replays, spreadsheet


class Overview(ParentView):
    @extend_schema(responses=shapes.Overview)
    def get(self, request: Request) -> Response:
        """Games under way, the last seven days, and a card for each child."""
        return Response(overview.overview(self.player.family))


class DayField(serializers.DateField):
    def to_internal_value(self, value: Any) -> date:
        # The calendar's very ends have no midnight in some time zones, and no games either.
        day = super().to_internal_value(str(value).strip())
        return min(max(day, date(1970, 1, 1)), date(9998, 12, 31))


class HistoryFilters(serializers.Serializer[Any]):
    player = serializers.UUIDField(required=False)
    edition = WordField(EDITIONS, required=False)
    result = WordField(
        history.RESULTS,
        required=False,
        help_text="`won` and `lost` are the player's or, without one, the people's against bots.",
    )
    since = DayField(required=False, help_text="The first day, in the family's time zone.")
    until = DayField(required=False, help_text="The last day, in the family's time zone.")


class History(ParentView):
    @extend_schema(
        parameters=[HistoryFilters, PageQuery], responses=list_of("GameSummary", shapes.GameSummary)
    )
    def get(self, request: Request) -> Response:
        """Every game of the family, by the time of its last move, newest first."""
        games = history.games_of(self.player.family, **self.query(HistoryFilters))
        return page(self, games, lambda rows: map(history.summary, rows))


class ReplayQuery(serializers.Serializer[Any]):
    version = VersionField(required=False, help_text="Only the frame of this version.")


class Replay(ParentView):
    @extend_schema(parameters=[ReplayQuery], responses=shapes.Replay)
    def get(self, request: Request, id: UUID) -> Response:
        """The game after each event. Racks and pile are shown only once it is over."""
        return Response(replays.replay(self.player.family, id, **self.query(ReplayQuery)))


class Learning(ParentView):
    @extend_schema(responses=shapes.Learning)
    def get(self, request: Request, id: UUID) -> Response:
        """What a child is learning. Adults' games are not reviewed."""
        players = self.player.family.players.filter(pk=id)
        for learner in progress.learners(players, progress.CHARTED_GAMES):
            return Response(progress.learning_of(learner))
        raise Missing("child")


class WhateverIsAccepted(DefaultContentNegotiation):
    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


class Download(ParentView):
    """A file has one form, whatever the `Accept` header asks for."""

    content_negotiation_class = WhateverIsAccepted

    def file(self, content: bytes, content_type: str, extension: str) -> HttpResponse:
        name = f"rummy-{days.today(self.player.family)}.{extension}"
        disposition = content_disposition_header(as_attachment=True, filename=name)
        return HttpResponse(content, content_type, headers={"Content-Disposition": disposition})


class Export(Download):
    @extend_schema(responses=shapes.Export)
    def get(self, request: Request) -> HttpResponse:
        """All of the family's data, but for secrets and what running games hide."""
        return self.file(export.export(self.player.family), "application/json", "json")


class GamesCsv(Download):
    @extend_schema(responses={(200, "text/csv"): str})
    def get(self, request: Request) -> HttpResponse:
        """The history, a game to a row, with times in the family's time zone."""
        content = spreadsheet.games_csv(self.player.family)
        return self.file(content, "text/csv; charset=utf-8", "csv")
