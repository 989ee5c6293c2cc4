"""Reading rows that may be damaged. One of them must not take a list or an export down."""

import logging
from typing import TypeVar

import msgspec

logger = logging.getLogger(__name__)

Shape = TypeVar("Shape")


def readable(stored: object, shape: type[Shape], game: object) -> Shape | None:
    """`stored`, a row or a JSON value, as `shape`. If it is not one, the game is logged."""
    try:
        return msgspec.convert(stored, shape, from_attributes=True)
    except msgspec.ValidationError as error:
        logger.error("A row of game %s is damaged (%s). Run `rummy rebuild`.", game, error)
        return None
