"""Who is here, and the ways in and out."""

from datetime import timedelta
from typing import Any, cast

from django.conf import settings
from django.middleware.csrf import get_token
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import devices, families, pairing, passwords, webpush
from accounts.api import fields
from accounts.api.base import OpenView, PlayerView
from accounts.api.shapes import MeSerializer
from accounts.api.throttles import SignUpRate
from accounts.models import Avatar, Device


def me(device: Device | None, status: int = 200) -> Response:
    service = {
        "signup": settings.SIGNUP,
        "public_url": settings.PUBLIC_URL or None,
        "push_key": webpush.public_key(),
        "email": settings.SENDS_EMAIL,
    }
    player = device.holder if device else None
    family = player.family if player else None
    here = {"player": player, "family": family, "device": device, "service": service}
    return Response(MeSerializer(here).data, status)


class Me(OpenView):
    @extend_schema(responses=MeSerializer)
    def get(self, request: Request) -> Response:
        """Who is signed in. Always sets the CSRF cookie."""
        get_token(request._request)
        device = cast(Device | None, request.auth)
        if device:
            devices.renew(request.session, device, after=timedelta(0))
        return me(device)


class NewFamily(serializers.Serializer[Any]):
    family_name = fields.NameField()
    name = fields.NameField()
    username = fields.UsernameField()
    password = fields.NewPasswordField()
    token = serializers.CharField(max_length=100, required=False, allow_blank=True)
    avatar = fields.WordField(Avatar.values, required=False)
    time_zone = fields.TimeZoneField(required=False)


class Families(OpenView):
    throttle_classes = (SignUpRate,)

    @extend_schema(request=NewFamily, responses={201: MeSerializer})
    def post(self, request: Request) -> Response:
        """Start a family and sign its first parent in."""
        parent = families.create_family(**self.body(NewFamily))
        return me(devices.sign_in(request._request, parent), status=201)


class Credentials(serializers.Serializer[Any]):
    username = fields.UsernameField()
    password = fields.SecretField()


class Login(OpenView):
    @extend_schema(request=Credentials, responses=MeSerializer)
    def post(self, request: Request) -> Response:
        parent = passwords.check_login(self.address, **self.body(Credentials))
        return me(devices.sign_in(request._request, parent))


class Logout(PlayerView):
    @extend_schema(request=None, responses=MeSerializer)
    def post(self, request: Request) -> Response:
        """Sign this device out, for everybody on it."""
        devices.sign_out(self.device)
        request.session.flush()
        return me(None)


class Code(serializers.Serializer[Any]):
    code = serializers.CharField(max_length=100)


class Pairing(Code):
    time_zone = fields.TimeZoneField(required=False)


class Invited(serializers.Serializer[Any]):
    name = serializers.CharField()
    role = serializers.CharField()
    avatar = serializers.CharField()
    family_name = serializers.CharField(source="family.name")


class Pair(OpenView):
    @extend_schema(request=Pairing, responses=MeSerializer)
    def post(self, request: Request) -> Response:
        """Use a code up, and sign this device in as its player."""
        return me(pairing.pair(request._request, self.address, **self.body(Pairing)))


class PairPreview(OpenView):
    @extend_schema(request=Code, responses=Invited)
    def post(self, request: Request) -> Response:
        """Whom a code is for. It stays usable."""
        return Response(Invited(pairing.preview(self.address, **self.body(Code))).data)


class Holder(serializers.Serializer[Any]):
    player = serializers.UUIDField()


class Switch(PlayerView):
    @extend_schema(request=Holder, responses=MeSerializer)
    def post(self, request: Request) -> Response:
        """Hand a shared device to another of its players. This locks it."""
        devices.switch(self.device, self.body(Holder)["player"])
        return me(self.device)


class Secret(serializers.Serializer[Any]):
    secret = fields.SecretField()


class Unlock(PlayerView):
    @extend_schema(request=Secret, responses=MeSerializer)
    def post(self, request: Request) -> Response:
        """Open the parents' routes on a shared device, with the holder's PIN or password."""
        passwords.unlock(self.device, self.address, **self.body(Secret))
        return me(self.device)


class Lock(PlayerView):
    @extend_schema(request=None, responses=MeSerializer)
    def post(self, request: Request) -> Response:
        devices.set_locked(self.device, True)
        return me(self.device)
