"""Starting, listing, reading and playing games."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from accounts.api.fields import WordField
from accounts.api.lists import PageQuery, list_of, page, whole_list
from accounts.players import require_parent
from games.api import shapes
from games.api.fields import TableField, VersionField
from games.bots import Level
from games.engine import Draw, Edition, Move, Pass, Play, Rules
from games.log import store
from games.play import presenting, selectors, services


class NewSeat(serializers.Serializer[Any]):
    player = serializers.UUIDField(required=False)
    bot = WordField(shapes.LEVELS, required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise serializers.ValidationError("A seat takes either a player or a bot.")
        return attrs


class NewGame(serializers.Serializer[Any]):
    edition = WordField(shapes.EDITIONS)
    seats = serializers.ListField(child=NewSeat(), min_length=2, max_length=4)
    table_on_opening = serializers.BooleanField(required=False)


class InboxQuery(PageQuery):
    turn = WordField(["mine"], required=False)


class Games(PlayerView):
    @extend_schema(
        operation_id="games_list", parameters=[InboxQuery], responses=list_of("View", shapes.View)
    )
    def get(self, request: Request) -> Response:
        """The player's own games, their turn first."""
        games = selectors.inbox(self.player, own_turn_only="turn" in self.query(InboxQuery))
        return page(
            self,
            games,
            lambda rows: (presenting.game_for(m, self.player) for m in selectors.readable(rows)),
        )

    @extend_schema(request=NewGame, responses={201: shapes.View})
    def post(self, request: Request) -> Response:
        """Deal a game. Only a parent may start one that they do not sit in."""
        wanted = self.body(NewGame)
        occupants = [seat.get("player") or Level(seat["bot"]) for seat in wanted["seats"]]
        if self.player.pk not in occupants:
            require_parent(self.device)
        rules = Rules(Edition(wanted["edition"]), wanted.get("table_on_opening", False))
        match = services.start_game(self.player, rules, occupants)
        return Response(presenting.game_for(match, self.player), status=201)


class GameDetail(PlayerView):
    @extend_schema(responses=shapes.View)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(presenting.game_for(selectors.match_for(self.player, id), self.player))


class NewMove(serializers.Serializer[Any]):
    version = VersionField()
    type = WordField(["play", "draw", "pass"])
    table = TableField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["type"] == "play" and "table" not in attrs:
            raise serializers.ValidationError(
                {"table": "A play needs the table that it ends with."}
            )
        return attrs


class Moves(PlayerView):
    @extend_schema(
        parameters=[OpenApiParameter("Idempotency-Key", location=OpenApiParameter.HEADER)],
        request=NewMove,
        responses=shapes.View,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Play, draw or pass. The same key sent again answers 200 and changes nothing."""
        sent = self.body(NewMove)
        moves: dict[str, Move] = {
            "play": Play(sent.get("table", ())),
            "draw": Draw(),
            "pass": Pass(),
        }
        key = request.META.get("HTTP_IDEMPOTENCY_KEY", "")
        match = services.make_move(self.player, id, sent["version"], moves[sent["type"]], key)
        return Response(presenting.game_for(match, self.player))


class EventsQuery(serializers.Serializer[Any]):
    after = VersionField(default=0)


class Events(PlayerView):
    @extend_schema(parameters=[EventsQuery], responses=list_of("GameEvent", shapes.any_event))
    def get(self, request: Request, id: UUID) -> Response:
        """The log after a version, as this player may see it."""
        match = selectors.match_for(self.player, id)
        seat = match.seat_of(self.player)
        moments = store.history(match.game)[self.query(EventsQuery)["after"] :]
        return whole_list(presenting.event_for(m, seat.index if seat else None) for m in moments)
