"""What `presenting` produces, described for the schema."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    IntegerField,
    ListField,
    UUIDField,
)

from games.bots import Level
from games.engine import Edition
from games.engine.events import Ending
from games.engine.state import Status
from games.solver import Tactic

EDITIONS = [edition.value for edition in Edition]
LEVELS = [level.value for level in Level]
TACTICS = [tactic.value for tactic in Tactic]
ENDINGS = [ending.value for ending in Ending]
STATUSES = [status.value for status in Status]


def tiles(**options: Any) -> ListField:
    return ListField(child=CharField(), **options)


def table(**options: Any) -> ListField:
    return ListField(child=tiles(), **options)


def integers() -> ListField:
    return ListField(child=IntegerField())


class Occupant(serializers.Serializer[Any]):
    name = CharField()
    avatar = CharField(help_text="An animal, a bot's level, or `nobody` for an erased player.")
    player = UUIDField(allow_null=True)
    bot = ChoiceField(LEVELS, allow_null=True)


class Seat(Occupant):
    tiles = IntegerField()
    opened = BooleanField()
    asleep = BooleanField()


class View(serializers.Serializer[Any]):
    id = UUIDField()
    version = IntegerField()
    edition = ChoiceField(EDITIONS)
    table_on_opening = BooleanField()
    status = ChoiceField(STATUSES)
    turn = IntegerField(allow_null=True)
    you = IntegerField(allow_null=True)
    rack = tiles(allow_null=True)
    table = table()
    pile = IntegerField()
    ending = ChoiceField(ENDINGS, allow_null=True)
    winners = integers()
    seats = Seat(many=True)
    seen = IntegerField(allow_null=True, help_text="The last version that this player has seen.")
    created_at = DateTimeField()
    updated_at = DateTimeField()


class Step(serializers.Serializer[Any]):
    tactic = ChoiceField(TACTICS)
    played = tiles()
    moved = tiles()
    table = table()


class StartingTile(serializers.Serializer[Any]):
    seat = IntegerField()
    tile = CharField()


_EVENT_FIELDS: dict[str, dict[str, Any]] = {
    "game_created": {
        "edition": ChoiceField(EDITIONS),
        "seats": IntegerField(),
        "table_on_opening": BooleanField(),
    },
    "tiles_dealt": {"tiles": integers(), "rack": tiles(allow_null=True)},
    "starter_drawn": {
        "rounds": ListField(child=StartingTile(many=True)),
        "starter": IntegerField(),
    },
    "tile_drawn": {"seat": IntegerField(), "tile": CharField(allow_null=True)},
    "melds_committed": {
        "seat": IntegerField(),
        "played": tiles(),
        "before": table(),
        "table": table(),
        "tactics": ListField(child=ChoiceField(TACTICS)),
        "steps": Step(many=True),
    },
    "turn_passed": {"seat": IntegerField()},
    "game_ended": {"ending": ChoiceField(ENDINGS), "winners": integers()},
    "seat_handed_over": {"seat": IntegerField(), "bot": ChoiceField(LEVELS)},
    "game_abandoned": {},
}
_EVENTS: dict[str, Any] = {
    name: type(
        name.title().replace("_", ""),
        (serializers.Serializer,),
        {"version": IntegerField(), "type": ChoiceField([name]), "at": DateTimeField(), **fields},
    )
    for name, fields in _EVENT_FIELDS.items()
}


def any_event(**options: Any) -> PolymorphicProxySerializer:
    return PolymorphicProxySerializer(
        component_name="GameEvent", serializers=_EVENTS, resource_type_field_name="type", **options
    )
