from games.engine import parse_position
from games.management.json_lines import JsonLinesCommand
from games.solver import solve


class Command(JsonLinesCommand):
    help = "Finds the play with the most tiles, one {edition, table, rack, opened} to a line."

    def answer(self, question: dict[str, object]) -> dict[str, object]:
        position = parse_position(question)
        solution = solve(position)
        answer: dict[str, object] = {"tiles": solution.tiles, "after": solution.after}
        return answer | {"take": solution.take} if position.rules.face_up else answer
