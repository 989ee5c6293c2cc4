"""The family and the people in it."""

from typing import Any
from uuid import UUID

import segno
from django.conf import settings
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import families, pairing, players
from accounts.addresses import reachable_from_phones
from accounts.api import fields, shapes
from accounts.api.base import ParentView, PlayerView
from accounts.api.lists import list_of, whole_list
from accounts.api.sign_in import me
from accounts.models import Player, Role
from accounts.stats import stats_of


class FamilyDetail(ParentView):
    @extend_schema(request=shapes.FamilySerializer, responses=shapes.FamilySerializer)
    def patch(self, request: Request) -> Response:
        family = self.player.family
        families.update_family(family, **self.body(shapes.FamilySerializer, partial=True))
        return Response(shapes.FamilySerializer(family).data)


class NewPlayer(shapes.PlayerChangesSerializer):
    role = fields.WordField(Role.values)
    username = fields.UsernameField(required=False)
    password = fields.NewPasswordField(required=False)

    class Meta:
        model = Player
        fields = [*shapes.PlayerChangesSerializer.Meta.fields, "role", "username", "password"]


class Players(PlayerView):
    @extend_schema(
        operation_id="players_list", responses=list_of("Person", shapes.PersonSerializer)
    )
    def get(self, request: Request) -> Response:
        everyone = Player.objects.filter(family_id=self.player.family_id)
        return whole_list(shapes.PersonSerializer(everyone, many=True).data)

    @extend_schema(request=NewPlayer, responses={201: shapes.PlayerSerializer})
    def post(self, request: Request) -> Response:
        players.require_parent(self.device)
        player = players.add_player(self.player.family, **self.body(NewPlayer))
        return Response(shapes.PlayerSerializer(player).data, status=201)


class PlayerDetail(PlayerView):
    @extend_schema(responses=shapes.PlayerSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(shapes.PlayerSerializer(players.player_for(self.device, id)).data)

    @extend_schema(request=shapes.PlayerChangesSerializer, responses=shapes.PlayerSerializer)
    def patch(self, request: Request, id: UUID) -> Response:
        """A parent may change anyone, an adult themselves, a child their picture and lessons."""
        player = players.player_for(self.device, id)
        changes = self.body(shapes.PlayerChangesSerializer, partial=True)
        players.update_player(self.device, player, changes)
        return Response(shapes.PlayerSerializer(player).data)


class Stats(serializers.Serializer[Any]):
    played = serializers.IntegerField()
    won = serializers.IntegerField()


class PlayerStats(PlayerView):
    @extend_schema(responses=Stats)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(stats_of(players.player_for(self.device, id)))


class NewCode(serializers.Serializer[Any]):
    distant = serializers.BooleanField(required=False, help_text="Last a week, not an hour.")


class PairingCode(serializers.Serializer[Any]):
    code = serializers.CharField()
    expires_at = serializers.DateTimeField()
    url = serializers.URLField()
    qr = serializers.CharField(help_text="The URL as an SVG picture in a data: address.")


class PairingCodes(PlayerView):
    @extend_schema(request=NewCode, responses={201: PairingCode})
    def post(self, request: Request, id: UUID) -> Response:
        """A code for one more device: from a parent for anyone, from anyone for themselves."""
        player = players.player_for(self.device, id)
        invitation = pairing.invite(self.device, player, **self.body(NewCode))
        origin = settings.PUBLIC_URL or reachable_from_phones(request.build_absolute_uri("/"))
        url = f"{origin}/join?code={invitation.code}"
        qr = segno.make_qr(url).svg_data_uri(light="white", omitsize=True)
        return Response(PairingCode(vars(invitation) | {"url": url, "qr": qr}).data, status=201)


class NewCredentials(serializers.Serializer[Any]):
    current_password = fields.SecretField(required=False, allow_blank=True)
    username = fields.UsernameField(required=False)
    password = fields.NewPasswordField(required=False)
    pin = serializers.RegexField(r"^[0-9]{4,8}$", required=False, allow_blank=True)


class OwnCredentials(ParentView):
    @extend_schema(request=NewCredentials, responses=shapes.MeSerializer)
    def put(self, request: Request) -> Response:
        """Set any of these. A new username or password needs the current password, if any."""
        players.set_credentials(self.device, self.address, **self.body(NewCredentials))
        return me(self.device)
