"""Why the engine says no."""

from collections.abc import Iterable
from enum import StrEnum

from games.engine.tiles import Tile


class Malformed(ValueError):
    """Input that is no tile, table, position or rule set, as opposed to an illegal move."""


class Fault(StrEnum):
    """The code of a refusal."""

    GAME_OVER = "game_over"
    NOT_YOUR_TURN = "not_your_turn"
    TILE_NOT_OFFERED = "tile_not_offered"
    TILE_NOT_YOURS = "tile_not_yours"
    TABLE_TILE_MISSING = "table_tile_missing"
    NOTHING_PLAYED = "nothing_played"
    INVALID_MELD = "invalid_meld"
    NOT_OPENED = "not_opened"
    TAKE_NOT_PLAYED = "take_not_played"
    PILE_EMPTY = "pile_empty"
    PILE_NOT_EMPTY = "pile_not_empty"
    WRONG_SEAT_COUNT = "wrong_seat_count"


_REASONS = {
    Fault.GAME_OVER: "The game is over.",
    Fault.NOT_YOUR_TURN: "It is another player's turn.",
    Fault.TILE_NOT_OFFERED: "That tile is not in the face-up row.",
    Fault.TILE_NOT_YOURS: "A tile was on neither the table nor your rack.",
    Fault.TABLE_TILE_MISSING: "Every tile that was on the table must stay on it.",
    Fault.NOTHING_PLAYED: "Play at least one tile from your rack.",
    Fault.INVALID_MELD: "A meld is neither a group nor a sequence.",
    Fault.NOT_OPENED: "Open with melds from your own rack before you change the table's.",
    Fault.TAKE_NOT_PLAYED: "A tile taken with a play must be laid.",
    Fault.PILE_EMPTY: "The pile is empty: take a face-up tile or, with none left, pass.",
    Fault.PILE_NOT_EMPTY: "There are still tiles to get: draw or take one instead.",
    Fault.WRONG_SEAT_COUNT: "The reduced edition seats 2 or 3 players, the extended 2 to 4.",
}


class Refusal(Exception):
    """A broken rule, with the `tiles` at fault and `melds` as indexes into the offered table."""

    def __init__(self, code: Fault, tiles: Iterable[Tile] = (), melds: Iterable[int] = ()) -> None:
        super().__init__(_REASONS[code])
        self.code = code
        self.tiles = tuple(tiles)
        self.melds = tuple(melds)
