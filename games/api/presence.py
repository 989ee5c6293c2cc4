"""Looking on, and stickers."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from accounts.api.fields import WordField
from accounts.api.lists import list_of, whole_list
from accounts.api.throttles import RequestRate, StickerRate
from games.api.coach import AtVersion
from games.models import Picture
from games.play import presence, selectors


class Sighting(AtVersion):
    looking = serializers.BooleanField(help_text="Holds notifications back for 45 seconds.")


class Seen(PlayerView):
    @extend_schema(request=Sighting, responses=AtVersion)
    def post(self, request: Request, id: UUID) -> Response:
        """Note how far this player has watched. Answers with the game's latest version."""
        match = selectors.match_for(self.player, id)
        presence.mark_seen(match, self.player, **self.body(Sighting))
        return Response({"version": match.state.version})


class NewSticker(serializers.Serializer[Any]):
    sticker = WordField(Picture.values)


class Sticker(NewSticker):
    id = serializers.IntegerField()
    seat = serializers.IntegerField()
    at = serializers.DateTimeField()


class Stickers(PlayerView):
    throttle_classes = (RequestRate, StickerRate)

    @extend_schema(responses=list_of("Sticker", Sticker))
    def get(self, request: Request, id: UUID) -> Response:
        """The last sticker of each seat, oldest first."""
        return whole_list(presence.stickers_for(selectors.match_for(self.player, id), self.player))

    @extend_schema(request=NewSticker, responses={201: Sticker})
    def post(self, request: Request, id: UUID) -> Response:
        sticker = presence.send_sticker(self.player, id, self.body(NewSticker)["sticker"])
        return Response(sticker, status=201)
