"""The family's history as CSV, written for a spreadsheet to open."""

import csv
import re
from io import StringIO

from accounts.models import Family
from games.dashboard import days, history
from games.dashboard.export import GAMES_AT_ONCE
from games.models import Game

SEATS = range(1, 5)
COLUMNS = [
    *("id", "started", "last_move", "edition", "status", "ending", "winners"),
    *(f"seat_{seat}_{what}" for seat in SEATS for what in ("name", "bot", "tiles_left")),
]
# Where a formula could start. Some countries' spreadsheets also start a cell at a semicolon.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")


def games_csv(family: Family) -> bytes:
    sheet = StringIO()
    writer = csv.DictWriter(sheet, COLUMNS)
    writer.writeheader()
    writer.writerows(_row(family, g) for g in history.games_of(family).iterator(GAMES_AT_ONCE))
    # Without the byte order mark, Excel takes UTF-8 for a local encoding and garbles accents.
    return sheet.getvalue().encode("utf-8-sig")


def _row(family: Family, game: Game) -> dict[str, object]:
    told = history.summary(game)
    winners = (seat["name"] for at, seat in enumerate(told["seats"]) if at in told["winners"])
    row = {
        "id": game.pk,
        "started": f"{days.local(family, game.created_at):%Y-%m-%d %H:%M}",
        "last_move": f"{days.local(family, game.updated_at):%Y-%m-%d %H:%M}",
        "edition": game.edition,
        "status": game.status,
        "ending": "damaged" if told["damaged"] else told["ending"],
        "winners": _as_text(" & ".join(winners)),
    }
    for number, seat in zip(SEATS, told["seats"], strict=False):
        row[f"seat_{number}_name"] = _as_text(seat["name"])
        row[f"seat_{number}_bot"] = seat["bot"]
        row[f"seat_{number}_tiles_left"] = seat["tiles"]
    return row


def _as_text(typed: str) -> str:
    return _FORMULA.sub(r"\1'", typed)
