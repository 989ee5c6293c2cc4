"""The start of a game: the only place where chance comes in."""

from random import Random

from games.engine.events import Event, GameCreated, StarterDrawn, TilesDealt
from games.engine.refusals import Fault, Refusal
from games.engine.rules import Rules
from games.engine.tiles import JOKER, RACK_SIZE, Tile, Tiles, number_of


def deal(rules: Rules, seats: int, chance: Random) -> tuple[Event, ...]:
    """The opening events of a new game: its creation, the deal and the starting draw."""
    if seats not in rules.edition.seats:
        raise Refusal(Fault.WRONG_SEAT_COUNT)
    tiles = _shuffled(rules.edition.tiles, chance)
    racks = tuple(tiles[seat * RACK_SIZE : (seat + 1) * RACK_SIZE] for seat in range(seats))
    pile = tiles[seats * RACK_SIZE :]
    return (
        GameCreated(rules.edition, seats, rules.table_on_opening),
        TilesDealt(racks, pile),
        _draw_for_starter(pile, seats, chance),
    )


def _draw_for_starter(pile: Tiles, seats: int, chance: Random) -> StarterDrawn:
    rounds = []
    tied = list(range(seats))
    while len(tied) > 1:
        top = iter(pile)
        drawn: list[tuple[int, Tile]] = []
        numbers = {}
        for seat in tied:
            while (tile := next(top)) == JOKER:
                drawn.append((seat, tile))
            drawn.append((seat, tile))
            numbers[seat] = number_of(tile)
        rounds.append(tuple(drawn))
        tied = [seat for seat in tied if numbers[seat] == max(numbers.values())]
        pile = _shuffled(pile, chance)
    return StarterDrawn(tuple(rounds), tied[0], pile)


def _shuffled(tiles: Tiles, chance: Random) -> Tiles:
    return tuple(chance.sample(tiles, len(tiles)))
