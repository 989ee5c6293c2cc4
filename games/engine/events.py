"""The facts that a game's log is made of. They name seats by number, never people."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from games.engine.melds import Table
from games.engine.tiles import Edition, Tile, Tiles


class Ending(StrEnum):
    """Someone went out, everybody passed in a row, or the game was given up."""

    OUT = "out"
    BLOCKED = "blocked"
    ABANDONED = "abandoned"


@dataclass(frozen=True, slots=True)
class GameCreated:
    edition: Edition
    seats: int
    table_on_opening: bool


@dataclass(frozen=True, slots=True)
class TilesDealt:
    racks: tuple[Tiles, ...]
    pile: Tiles


@dataclass(frozen=True, slots=True)
class StarterDrawn:
    """Each round lists (seat, tile) in the order drawn. `pile` is the pile shuffled again."""

    rounds: tuple[tuple[tuple[int, Tile], ...], ...]
    starter: int
    pile: Tiles


@dataclass(frozen=True, slots=True)
class TileDrawn:
    seat: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class MeldsCommitted:
    seat: int
    played: Tiles
    table: Table


@dataclass(frozen=True, slots=True)
class TurnPassed:
    seat: int


@dataclass(frozen=True, slots=True)
class GameEnded:
    ending: Ending
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SeatHandedOver:
    """A person left, and a bot of this level plays on with their rack."""

    seat: int
    bot: str


@dataclass(frozen=True, slots=True)
class GameAbandoned:
    pass


Event: TypeAlias = (
    GameCreated
    | TilesDealt
    | StarterDrawn
    | TileDrawn
    | MeldsCommitted
    | TurnPassed
    | GameEnded
    | SeatHandedOver
    | GameAbandoned
)

EVENT_TYPES: dict[str, type[Event]] = {
    "game_created": GameCreated,
    "tiles_dealt": TilesDealt,
    "starter_drawn": StarterDrawn,
    "tile_drawn": TileDrawn,
    "melds_committed": MeldsCommitted,
    "turn_passed": TurnPassed,
    "game_ended": GameEnded,
    "seat_handed_over": SeatHandedOver,
    "game_abandoned": GameAbandoned,
}
EVENT_NAMES = {kind: name for name, kind in EVENT_TYPES.items()}
