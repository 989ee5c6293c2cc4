import json
from argparse import ArgumentTypeError
from collections.abc import Callable
from dataclasses import asdict
from itertools import islice
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import track

from games.bots import Level
from games.bots.arena import Outcome, contest, interval
from games.engine import Edition, Malformed, Rules
from games.engine.notation import parse_rules


class Command(BaseCommand):
    help = "Lets two bots play each deal twice, with their seats swapped, and counts the wins."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        levels, editions = [level.value for level in Level], [edition.value for edition in Edition]
        add = parser.add_argument
        add("levels", nargs=2, metavar="LEVEL", type=_word, choices=levels, help=", ".join(levels))
        add("--games", type=_whole(1, 1_000_000), default=1000, metavar="N", help="default: 1000")
        add("--edition", type=_word, choices=editions, default="reduced", help="default: reduced")
        add("--face-up", type=int, default=0, metavar="N", help="the row's size: 0 (default) or 4")
        add("--goal", type=int, metavar="N", help="the tiles laid that win (default: no goal)")
        add("--table-on-opening", action="store_true", help="an opening may use the table")
        add("--seed", type=int, default=0, help="the same seed gives the same games (default: 0)")
        add(
            "--nudge",
            type=_whole(0, 100),
            default=0,
            metavar="PERCENT",
            help="play the deals again with this share of overlooked plays nudged, and compare",
        )
        add("--json", action="store_true", help="print the result as one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            rules = parse_rules(options)
        except Malformed as error:
            raise CommandError(str(error)) from error
        report = asdict(rules) | {key: options[key] for key in ("levels", "seed", "games")}
        report |= _summary(_play(rules, options, nudge=0))
        if nudge := options["nudge"]:
            report["nudged"] = {"percent": nudge} | _summary(_play(rules, options, nudge))
        self.stdout.write(json.dumps(report) if options["json"] else _in_words(report))


def _word(written: str) -> str:
    return written.strip().lower()


def _whole(lowest: int, highest: int) -> Callable[[str], int]:
    def read(written: str) -> int:
        if not (written.strip().isdecimal() and lowest <= int(written) <= highest):
            raise ArgumentTypeError(f"{written!r} is not a whole number from {lowest} to {highest}")
        return int(written)

    return read


def _play(rules: Rules, options: dict[str, Any], nudge: int) -> list[Outcome]:
    levels = [Level(level) for level in options["levels"]]
    games = contest(levels, rules, options["seed"], nudge)
    console = Console(stderr=True)
    return list(
        track(
            islice(games, options["games"]),
            "Playing with the nudge" if nudge else "Playing",
            total=options["games"],
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
    )


def _summary(outcomes: list[Outcome]) -> dict[str, object]:
    games = len(outcomes)
    wins = [sum(outcome.scores[side] for outcome in outcomes) for side in (0, 1)]
    blocked = sum(outcome.blocked for outcome in outcomes)
    return {
        "wins": wins,
        "win_intervals": [interval(won, games) for won in wins],
        "blocked": blocked,
        # A deal's two games tend to end alike, so together they count as one observation.
        "blocked_interval": interval(blocked / 2, games / 2),
    }


def _in_words(report: dict[str, Any]) -> str:
    def rows(result: dict[str, Any]) -> list[str]:
        names = [*(f"{level} won" for level in report["levels"]), "blocked"]
        counts = [*result["wins"], result["blocked"]]
        bounds = [*result["win_intervals"], result["blocked_interval"]]
        return [
            f"  {name:<10}{count:>9.1f}{count / report['games']:>8.1%}  ({low:.1%} to {high:.1%})"
            for name, count, (low, high) in zip(names, counts, bounds, strict=True)
        ]

    heading = "{games} games, {edition} edition, seed {seed}, with 95% confidence intervals:"
    lines = [heading.format_map(report), *rows(report)]
    if nudged := report.get("nudged"):
        lines += [f"The same deals with the nudge at {nudged['percent']}%:", *rows(nudged)]
    return "\n".join(lines)
