"""The shapes that an event's payload has had. docs/storage.md describes them."""

from collections.abc import Callable
from typing import Any, TypeAlias

from games.engine.events import EVENT_TYPES

Payload: TypeAlias = dict[str, Any]


def _gather_rules(payload: Payload) -> Payload:
    rules = {name: value for name, value in payload.items() if name != "seats"}
    return {"rules": rules, "seats": payload.get("seats")}


def _add_take(payload: Payload) -> Payload:
    return payload | {"take": None, "refill": None}


# For each type, the steps that bring an old payload up to date: the first turns schema 1 into 2.
# A stored event is never rewritten, so adding a step here is the only way to change its shape.
UPCASTERS: dict[str, list[Callable[[Payload], Payload]]] = {name: [] for name in EVENT_TYPES} | {
    "game_created": [_gather_rules],
    "melds_committed": [_add_take],
}


def schema_of(name: str) -> int:
    return len(UPCASTERS[name]) + 1


def upcast(name: str, schema: int, payload: Payload) -> Payload:
    """The payload in today's shape. Raises ValueError for what no release has written."""
    if name not in EVENT_TYPES or not 1 <= schema <= schema_of(name):
        raise ValueError(f"unknown event {name}, schema {schema}")
    for step in UPCASTERS[name][schema - 1 :]:
        payload = step(payload)
    return payload
