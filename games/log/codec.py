"""Events and states as they are stored. docs/storage.md describes the format."""

import json
from zlib import crc32

import msgspec

from games.engine import State
from games.engine.events import EVENT_TYPES, Event
from games.portable.schemas import Payload, upcast

# Any change to the shape of `State` changes this, and so discards every snapshot.
_STATE_SHAPE = crc32(json.dumps(msgspec.json.schema(State), sort_keys=True).encode())
_SNAPSHOTS = msgspec.json.Decoder(tuple[int, State])


def encode_event(event: Event) -> Payload:
    return dict(msgspec.to_builtins(event))


def decode_event(name: str, schema: int, payload: Payload) -> Event:
    """Raises ValueError for what no release up to this one has written."""
    # No event holds text from outside, and a byte that is not UTF-8 is read as U+FFFD.
    if not msgspec.json.encode(payload).isascii():
        raise ValueError(f"a {name} event holds a damaged character")
    return msgspec.convert(upcast(name, schema, payload), EVENT_TYPES[name])


def encode_state(state: State) -> str:
    body = msgspec.json.encode((_STATE_SHAPE, state)).decode()
    return _checksum(body) + body


def decode_state(snapshot: str, version: int) -> State | None:
    """The cached state, unless it is unreadable or not that of `version`."""
    checksum, body = snapshot[:8], snapshot[8:]
    if checksum != _checksum(body):
        return None
    try:
        shape, state = _SNAPSHOTS.decode(body)
    except msgspec.DecodeError:
        return None
    return state if (shape, state.version) == (_STATE_SHAPE, version) else None


def is_corrupt(snapshot: str) -> bool:
    """As opposed to merely outdated. The first release wrote bare JSON, with no checksum."""
    outdated = snapshot[:1] in ("", "[") and snapshot.isascii()
    return not outdated and snapshot[:8] != _checksum(snapshot[8:])


def _checksum(body: str) -> str:
    return f"{crc32(body.encode()):08x}"
