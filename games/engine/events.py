"""The facts that a game's log is made of. They name seats by number, never people."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from games.engine.melds import Table
from games.engine.rules import Rules
from games.engine.tiles import Tile, Tiles


class Ending(StrEnum):
    """Someone went out, the goal was reached, all passed in a row, or the game was given up."""

    OUT = "out"
    GOAL = "goal"
    BLOCKED = "blocked"
    ABANDONED = "abandoned"


@dataclass(frozen=True, slots=True)
class GameCreated:
    rules: Rules
    seats: int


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
class RowTurnedUp:
    """These tiles went from the pile to the face-up row."""

    tiles: Tiles


@dataclass(frozen=True, slots=True)
class TileDrawn:
    seat: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class TileTaken:
    """A face-up tile went to the rack, and `refill` from the pile to its place in the row."""

    seat: int
    tile: Tile
    refill: Tile | None


@dataclass(frozen=True, slots=True)
class MeldsCommitted:
    """`take` is the one of the tiles `played` from the row, where `refill` replaced it."""

    seat: int
    played: Tiles
    table: Table
    take: Tile | None = None
    refill: Tile | None = None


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
    | RowTurnedUp
    | TileDrawn
    | TileTaken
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
    "row_turned_up": RowTurnedUp,
    "tile_drawn": TileDrawn,
    "tile_taken": TileTaken,
    "melds_committed": MeldsCommitted,
    "turn_passed": TurnPassed,
    "game_ended": GameEnded,
    "seat_handed_over": SeatHandedOver,
    "game_abandoned": GameAbandoned,
}
EVENT_NAMES = {kind: name for name, kind in EVENT_TYPES.items()}
