from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts.api.fields import WordField
from games.bots import Level
from games.engine import Edition, Malformed, parse_table
from games.engine.melds import Table
from games.engine.notation import parse_rules, parse_tile, parse_tiles
from games.engine.tiles import Tile, Tiles

EDITIONS = [edition.value for edition in Edition]
LEVELS = [level.value for level in Level]

_TILES = {"type": "array", "items": {"type": "string"}}


@extend_schema_field({"type": "string"})
class TileField(serializers.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Tile:
        try:
            return parse_tile(data)
        except Malformed as error:
            raise serializers.ValidationError(str(error)) from error


@extend_schema_field(_TILES)
class TilesField(serializers.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Tiles:
        try:
            return parse_tiles(data)
        except Malformed as error:
            raise serializers.ValidationError(str(error)) from error


@extend_schema_field({"type": "array", "items": _TILES})
class TableField(serializers.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Table:
        try:
            return parse_table(data)
        except Malformed as error:
            raise serializers.ValidationError(str(error)) from error


class VersionField(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=0, max_value=2**31 - 1, **options)


class RuleOptions(serializers.Serializer[Any]):
    """The rules that a request may choose. What it leaves out is as in the box."""

    edition = WordField(EDITIONS)
    table_on_opening = serializers.BooleanField(required=False)
    face_up = serializers.IntegerField(required=False, help_text="The row's size: 0 or 4.")
    goal = serializers.IntegerField(required=False, allow_null=True, help_text="3 up to the box.")
    together = serializers.BooleanField(required=False, help_text="It needs a goal.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        try:
            return attrs | {"rules": parse_rules(attrs)}
        except Malformed as error:
            raise serializers.ValidationError(str(error)) from error
