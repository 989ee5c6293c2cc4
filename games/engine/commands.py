"""What a seat may ask for, and `decide`, which answers with events or a refusal."""

from dataclasses import dataclass
from typing import TypeAlias, assert_never

from games.engine import events
from games.engine.events import Ending, Event
from games.engine.melds import Table
from games.engine.refusals import Fault, Refusal
from games.engine.rules import Position, judge
from games.engine.state import State


@dataclass(frozen=True, slots=True)
class Play:
    """End the turn with this table."""

    table: Table


@dataclass(frozen=True, slots=True)
class Draw:
    """Take the pile's top tile."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Do nothing, when the pile is empty."""


@dataclass(frozen=True, slots=True)
class HandOver:
    """Leave the seat to a bot of this level."""

    bot: str


@dataclass(frozen=True, slots=True)
class Abandon:
    """Give the game up, as nobody's loss."""


Move: TypeAlias = Play | Draw | Pass
Command: TypeAlias = Move | HandOver | Abandon


def decide(state: State, seat: int, command: Command) -> tuple[Event, ...]:
    """The events that follow from `seat`'s command. Raises `Refusal`."""
    if state.ending is not None:
        raise Refusal(Fault.GAME_OVER)
    if isinstance(command, Move) and seat != state.turn:
        raise Refusal(Fault.NOT_YOUR_TURN)
    match command:
        case Play(table):
            return _play(state, seat, table)
        case Draw():
            if not state.pile:
                raise Refusal(Fault.PILE_EMPTY)
            return (events.TileDrawn(seat, state.pile[0]),)
        case Pass():
            return _pass(state, seat)
        case HandOver(bot):
            return (events.SeatHandedOver(seat, bot),)
        case Abandon():
            return (events.GameAbandoned(),)
    assert_never(command)


def _play(state: State, seat: int, after: Table) -> tuple[Event, ...]:
    hand = state.hands[seat]
    table, played = judge(Position(state.rules, state.table, hand.rack, hand.opened), after)
    committed = events.MeldsCommitted(seat, played, table)
    if len(played) < len(hand.rack):
        return (committed,)
    return committed, events.GameEnded(Ending.OUT, (seat,))


def _pass(state: State, seat: int) -> tuple[Event, ...]:
    if state.pile:
        raise Refusal(Fault.PILE_NOT_EMPTY)
    if state.passes + 1 < len(state.hands):
        return (events.TurnPassed(seat),)
    fewest = min(len(hand.rack) for hand in state.hands)
    winners = tuple(at for at, hand in enumerate(state.hands) if len(hand.rack) == fewest)
    return events.TurnPassed(seat), events.GameEnded(Ending.BLOCKED, winners)
