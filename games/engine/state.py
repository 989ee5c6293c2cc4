"""A game's state, and `evolve`, which applies facts to it without judging them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import reduce
from typing import assert_never

from games.engine import events
from games.engine.events import Ending, Event
from games.engine.melds import Table
from games.engine.rules import Rules
from games.engine.tiles import Edition, Tile, Tiles, without

_NO_RULES_YET = Rules(Edition.REDUCED)


class Status(StrEnum):
    """Whether a game is under way, was played to its end, or was given up."""

    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


@dataclass(frozen=True, slots=True)
class Hand:
    """One seat's part of the state."""

    rack: Tiles = ()
    opened: bool = False
    last_turn: int = 0  # the version of this seat's latest move
    handed_to: str | None = None  # the level of the bot that took over from a person
    laid: int = 0  # the tiles that this seat has brought to the table


@dataclass(frozen=True, slots=True)
class State:
    """Everything about a game, hidden tiles included. `State()` is the game before any event."""

    version: int = 0
    rules: Rules = _NO_RULES_YET
    hands: tuple[Hand, ...] = ()
    pile: Tiles = ()
    table: Table = ()
    turn: int | None = None
    passes: int = 0  # in a row
    ending: Ending | None = None
    winners: tuple[int, ...] = ()
    face_up_tiles: Tiles = ()

    @property
    def status(self) -> Status:
        if self.ending is None:
            return Status.PLAYING
        return Status.ABANDONED if self.ending is Ending.ABANDONED else Status.FINISHED


def replay(log: Iterable[Event], start: State | None = None) -> State:
    """The state after `log`, from the very beginning or from `start`."""
    return reduce(evolve, log, start or State())


def evolve(state: State, event: Event) -> State:
    """The state after one more event."""
    state = replace(state, version=state.version + 1)
    match event:
        case events.GameCreated(rules, seats):
            return replace(state, rules=rules, hands=(Hand(),) * seats)
        case events.TilesDealt(racks, pile):
            return replace(state, hands=tuple(Hand(rack) for rack in racks), pile=pile)
        case events.StarterDrawn(_, starter, pile):
            return replace(state, turn=starter, pile=pile)
        case events.RowTurnedUp(tiles):
            return replace(state, face_up_tiles=tiles, pile=without(state.pile, tiles))
        case events.TileDrawn(seat, tile):
            hand = state.hands[seat]
            state = replace(state, pile=without(state.pile, [tile]), passes=0)
            return _end_turn(state, seat, replace(hand, rack=(*hand.rack, tile)))
        case events.TileTaken(seat, tile, refill):
            hand = state.hands[seat]
            state = replace(_take_from_row(state, tile, refill), passes=0)
            return _end_turn(state, seat, replace(hand, rack=(*hand.rack, tile)))
        case events.MeldsCommitted(seat, played, table, take, refill):
            hand = state.hands[seat]
            rack = without(hand.rack, without(played, [take]) if take else played)
            hand = replace(hand, rack=rack, opened=True, laid=hand.laid + len(played))
            state = _take_from_row(state, take, refill) if take else state
            return _end_turn(replace(state, table=table, passes=0), seat, hand)
        case events.TurnPassed(seat):
            return _end_turn(replace(state, passes=state.passes + 1), seat, state.hands[seat])
        case events.GameEnded(ending, winners):
            return replace(state, turn=None, ending=ending, winners=winners)
        case events.SeatHandedOver(seat, bot):
            hand = replace(state.hands[seat], handed_to=bot)
            return replace(state, hands=_hands_with(state, seat, hand))
        case events.GameAbandoned():
            return replace(state, turn=None, ending=Ending.ABANDONED)
    assert_never(event)


def _take_from_row(state: State, tile: Tile, refill: Tile | None) -> State:
    row, new = state.face_up_tiles, (refill,) if refill else ()
    at = row.index(tile)
    return replace(
        state, face_up_tiles=row[:at] + new + row[at + 1 :], pile=without(state.pile, new)
    )


def _end_turn(state: State, seat: int, hand: Hand) -> State:
    hands = _hands_with(state, seat, replace(hand, last_turn=state.version))
    return replace(state, hands=hands, turn=(seat + 1) % len(hands))


def _hands_with(state: State, seat: int, hand: Hand) -> tuple[Hand, ...]:
    return (*state.hands[:seat], hand, *state.hands[seat + 1 :])
