from games.engine import Malformed, Refusal, judge, parse_position, parse_table
from games.engine.notation import parse_tile
from games.management.json_lines import JsonLinesCommand


class Command(JsonLinesCommand):
    help = "Judges turns, one {edition, table, rack, opened, after} to a line."

    def answer(self, question: dict[str, object]) -> dict[str, object]:
        if "after" not in question:
            raise Malformed("missing after")
        try:
            take = None if question.get("take") is None else parse_tile(question["take"])
            judge(parse_position(question), parse_table(question["after"]), take)
        except Refusal as no:
            return {"ok": False, "code": no.code, "tiles": no.tiles, "melds": no.melds}
        return {"ok": True}
