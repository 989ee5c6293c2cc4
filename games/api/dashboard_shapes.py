"""What `games.dashboard` produces, described for the schema."""

from typing import Any

from rest_framework import serializers
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateField,
    DateTimeField,
    DictField,
    IntegerField,
    ListField,
    UUIDField,
)

from games.api import shapes
from games.models import Attempt


def tactics(**options: Any) -> ListField:
    return ListField(child=ChoiceField(shapes.TACTICS), **options)


class SummarySeat(shapes.Occupant):
    tiles = IntegerField(allow_null=True)


class GameSummary(serializers.Serializer[Any]):
    id = UUIDField()
    version = IntegerField()
    edition = ChoiceField(shapes.EDITIONS)
    status = ChoiceField(shapes.STATUSES)
    turn = IntegerField(allow_null=True)
    ending = ChoiceField(shapes.ENDINGS, allow_null=True)
    winners = shapes.integers()
    seats = SummarySeat(many=True)
    damaged = BooleanField(help_text="Its log cannot be read, so only its heading is known.")
    created_at = DateTimeField()
    updated_at = DateTimeField()


class ReviewedTurn(serializers.Serializer[Any]):
    version = IntegerField()
    at = DateTimeField()
    move = ChoiceField(["play", "draw", "pass"])
    played = shapes.tiles()
    tactics = tactics(help_text="Easiest first.")
    simplest = ChoiceField(shapes.TACTICS, allow_null=True, help_text="Null if there was no play.")
    simplest_tiles = shapes.tiles()
    one_step = BooleanField(help_text="One use of one tactic was enough for a play.")
    hint = IntegerField(allow_null=True, help_text="The deepest hint had; 0 is a nudge.")


class Revealed(serializers.Serializer[Any]):
    racks = shapes.table()
    pile = shapes.tiles(help_text="Top first.")


class Frame(serializers.Serializer[Any]):
    version = IntegerField()
    event = shapes.any_event()
    turn = IntegerField(allow_null=True)
    table = shapes.table()
    tiles = shapes.integers()
    pile = IntegerField()
    revealed = Revealed(allow_null=True, help_text="Null while the game is under way.")
    review = ReviewedTurn(allow_null=True, help_text="For a child's turn in a finished game.")


class Replay(serializers.Serializer[Any]):
    game = GameSummary()
    frames = Frame(many=True)


class Child(serializers.Serializer[Any]):
    id = UUIDField()
    name = CharField()
    avatar = CharField()


class Share(serializers.Serializer[Any]):
    found = IntegerField()
    chances = IntegerField()


class Advice(Share):
    kind = ChoiceField(["too_few_games", "practise", "keep_playing"])
    tactic = ChoiceField(shapes.TACTICS, allow_null=True)


class Occasion(serializers.Serializer[Any]):
    game = UUIDField()
    version = IntegerField()
    at = DateTimeField()


class FirstUse(Occasion):
    tactic = ChoiceField(shapes.TACTICS)


class ChildCard(serializers.Serializer[Any]):
    child = Child()
    played_this_week = IntegerField()
    newest_tactic = FirstUse(allow_null=True)
    advice = Advice()


class Day(serializers.Serializer[Any]):
    day = DateField()
    finished = IntegerField()


class Overview(serializers.Serializer[Any]):
    running = IntegerField()
    longest_waiting = GameSummary(many=True)
    week = Day(many=True)
    children = ChildCard(many=True)


class Month(serializers.Serializer[Any]):
    month = DateField()
    played = IntegerField()
    won = IntegerField()


class Help(serializers.Serializer[Any]):
    turns = IntegerField()
    hints = IntegerField(help_text="Turns on which a hint was asked for.")
    nudges = IntegerField(help_text="Turns with a nudge and no hint.")


class Stretch(Help):
    first = DateTimeField()
    last = DateTimeField()
    games = IntegerField()


class Finding(Share):
    trend = Share(many=True, help_text="One for each stretch.")
    grown = BooleanField(help_text="The later stretches are clearly above the earlier ones.")


class TacticFinding(Finding):
    tactic = ChoiceField(shapes.TACTICS)
    first_use = FirstUse(allow_null=True)


class BestMove(ReviewedTurn):
    game = UUIDField()
    table = shapes.table()


class PuzzleCounts(serializers.Serializer[Any]):
    tactic = ChoiceField(shapes.TACTICS)
    solved = IntegerField()
    helped = IntegerField()
    skipped = IntegerField()


class PastAttempt(Occasion):
    tactic = ChoiceField(shapes.TACTICS)
    outcome = ChoiceField(Attempt.Outcome.values)


class PuzzleResults(serializers.Serializer[Any]):
    tactics = PuzzleCounts(many=True)
    latest = PastAttempt(many=True)


class Learning(serializers.Serializer[Any]):
    child = Child()
    played = IntegerField()
    won = IntegerField()
    months = Month(many=True)
    reviewed = IntegerField(help_text="How many of the latest games the shares are taken from.")
    games_for_trend = IntegerField()
    stretches = Stretch(many=True, help_text="Oldest first; none with too few games.")
    help = Help()
    plays = Finding()
    tactics = TacticFinding(many=True)
    best_move = BestMove(allow_null=True)
    advice = Advice()
    puzzles = PuzzleResults()


class PastHint(serializers.Serializer[Any]):
    version = IntegerField()
    depth = IntegerField()
    at = DateTimeField()


class ExportedSeat(SummarySeat):
    hints = PastHint(many=True, help_text="Empty while the game is under way.")
    sticker = DictField(allow_null=True)
    review = ReviewedTurn(many=True, allow_null=True)


class ExportedGame(GameSummary):
    seats = ExportedSeat(many=True)
    deal = Revealed(allow_null=True, help_text="Null while the game is under way.")
    events = ListField(child=DictField(), help_text="As GameEvent, less `tactics` and `steps`.")


class Export(serializers.Serializer[Any]):
    format = IntegerField()
    exported_at = DateTimeField()
    family = DictField()
    players = ListField(child=DictField(), help_text="With results, puzzles and attempts.")
    devices = ListField(child=DictField())
    games = ExportedGame(many=True)
