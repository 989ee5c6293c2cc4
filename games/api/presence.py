"""Looking on, and stickers."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request

from accounts.api.base import PlayerView
from accounts.api.fields import WordField
from accounts.api.lists import Page
from accounts.api.responses import Created, Ok
from accounts.api.throttles import RequestRate, StickerRate
from games.api.fields import VersionField
from games.models import Picture
from games.play import answers, presence, selectors


class AtVersion(Struct):
    version: int


class Sighting(serializers.Serializer[Any]):
    version = VersionField()
    looking = serializers.BooleanField(help_text="Holds notifications back for 45 seconds.")


class Seen(PlayerView):
    @extend_schema(request=Sighting)
    def post(self, request: Request, id: UUID) -> Ok[AtVersion]:
        """Note how far this player has watched. Answers with the game's latest version."""
        match = selectors.match_for(self.player, id)
        presence.mark_seen(match, self.player, **self.body(Sighting))
        return Ok(AtVersion(match.state.version))


class NewSticker(serializers.Serializer[Any]):
    sticker = WordField(Picture.values)


class StickerList(Page[answers.Sticker]):
    pass


class Stickers(PlayerView):
    throttle_classes = (RequestRate, StickerRate)

    def get(self, request: Request, id: UUID) -> Ok[StickerList]:
        """The last sticker of each seat, oldest first."""
        match = selectors.match_for(self.player, id)
        return Ok(StickerList.whole(presence.stickers_for(match, self.player)))

    @extend_schema(request=NewSticker)
    def post(self, request: Request, id: UUID) -> Created[answers.Sticker]:
        sticker = presence.send_sticker(self.player, id, self.body(NewSticker)["sticker"])
        return Created(sticker)
