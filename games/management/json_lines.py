"""The frame of a command that answers each line of a JSON Lines file."""

import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any, BinaryIO

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine import Malformed

LONGEST_LINE = 64 * 1024


class JsonLinesCommand(BaseCommand):
    """A bad line is answered with an error, so that answers stay in step with questions."""

    requires_system_checks = []

    def answer(self, question: dict[str, object]) -> dict[str, object]:
        raise NotImplementedError

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a JSON Lines file, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            source = nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb")  # noqa: SIM115
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        bad = 0
        with source as stream:
            for number, line in _numbered_lines(stream):
                try:
                    answer = self.answer(_parse(line))
                except Malformed as error:
                    bad += 1
                    answer = {"error": str(error), "line": number}
                    self.stderr.write(f"line {number}: {error}")
                self.stdout.write(json.dumps(answer))
                self.stdout.flush()
        if bad:
            raise CommandError(f"{bad} of the lines could not be read.")


def _numbered_lines(stream: BinaryIO) -> Iterator[tuple[int, bytes]]:
    for number, line in enumerate(iter(lambda: stream.readline(LONGEST_LINE + 1), b""), start=1):
        if len(line) > LONGEST_LINE:
            raise CommandError(f"line {number}: longer than {LONGEST_LINE} bytes")
        if line.strip():
            yield number, line


def _parse(line: bytes) -> dict[str, object]:
    try:
        question = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise Malformed(f"expected one whole JSON object to a line, in UTF-8: {error}") from error
    if not isinstance(question, dict):
        raise Malformed("expected one JSON object to a line")
    return question
