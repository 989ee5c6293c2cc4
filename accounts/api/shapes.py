"""How players, families and devices look in the API."""

from datetime import datetime
from typing import Any

from django.db import models
from django.utils import timezone
from rest_framework import serializers

from accounts.api.fields import ClockField, EmailOrBlankField, NameField, TimeZoneField, WordField
from accounts.models import Avatar, Device, Family, Player

SETTINGS = [
    *("email", "time_zone", "quiet_from", "quiet_until"),
    *("notifications", "email_notices", "reminder_days"),
    *("hint_depth", "nudge_percent", "read_aloud", "stickers", "bedtime_from", "bedtime_until"),
    *("lessons_offered", "lessons_done"),
]
_FIELDS = {
    **serializers.ModelSerializer.serializer_field_mapping,
    models.TimeField: ClockField,
    models.EmailField: EmailOrBlankField,
}


class PersonSerializer(serializers.ModelSerializer[Player]):
    """What the whole family may know of a player."""

    asleep = serializers.SerializerMethodField()

    class Meta:
        model = Player
        fields = ["id", "name", "role", "avatar", "asleep"]

    def get_asleep(self, player: Player) -> bool:
        return player.wakes_at(timezone.now()) is not None


class PlayerSerializer(PersonSerializer):
    """A player as they and their parents see them."""

    serializer_field_mapping = _FIELDS
    has_password = serializers.BooleanField(source="has_usable_password", read_only=True)
    has_pin = serializers.SerializerMethodField()
    bedtime_ends_at = serializers.SerializerMethodField()
    lessons_done = serializers.ListField(child=serializers.CharField(), read_only=True)

    class Meta:
        model = Player
        fields = [
            *PersonSerializer.Meta.fields,
            *("username", "has_password", "has_pin", "bedtime_ends_at"),
            *SETTINGS,
        ]
        read_only_fields = fields

    def get_has_pin(self, player: Player) -> bool:
        return bool(player.pin)

    def get_bedtime_ends_at(self, player: Player) -> datetime | None:
        return player.bedtime_ends(timezone.now())


class PlayerChangesSerializer(serializers.ModelSerializer[Player]):
    serializer_field_mapping = _FIELDS
    name = NameField()
    avatar = WordField(Avatar.values, required=False)
    time_zone = TimeZoneField(required=False)
    lessons_done = serializers.ListField(
        child=serializers.SlugField(max_length=20), max_length=20, required=False
    )

    class Meta:
        model = Player
        fields = ["name", "avatar", *SETTINGS]


class FamilySerializer(serializers.ModelSerializer[Family]):
    name = NameField()
    time_zone = TimeZoneField()

    class Meta:
        model = Family
        fields = ["id", "name", "time_zone"]


class DeviceSerializer(serializers.ModelSerializer[Device]):
    players = PersonSerializer(many=True, read_only=True)
    locked = serializers.BooleanField(read_only=True)

    class Meta:
        model = Device
        fields = ["id", "label", "players", "shared", "locked", "created_at", "last_seen_at"]
        read_only_fields = fields


class ServiceSerializer(serializers.Serializer[Any]):
    signup = serializers.ChoiceField(["link", "open"])
    public_url = serializers.URLField(allow_null=True)
    push_key = serializers.CharField()
    email = serializers.BooleanField(help_text="Whether the service can send email.")


class MeSerializer(serializers.Serializer[Any]):
    player = PlayerSerializer(allow_null=True)
    family = FamilySerializer(allow_null=True)
    device = DeviceSerializer(allow_null=True)
    service = ServiceSerializer()
