"""Reading rows that may be damaged. One of them must not take a list or an export down."""

import logging
from typing import TypeVar

import msgspec

logger = logging.getLogger(__name__)

Shape = TypeVar("Shape")


def readable(stored: object, shape: type[Shape], game: object) -> Shape | None:
    """`stored`, a row or a JSON value, as `shape`. If it is not one, the game is logged."""
    try:
        value = msgspec.convert(stored, shape, from_attributes=True)
        # None holds text from outside, and a byte that is not UTF-8 is read as U+FFFD.
        if msgspec.json.encode(value).isascii():
            return value
    except msgspec.ValidationError:
        pass
    logger.error("A row of game %s is damaged. Run `rummy rebuild`.", game)
    return None
