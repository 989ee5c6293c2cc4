"""The table stays as the child left it."""

from tests.e2e.table import BOXES

CROWDED = (
    "r1 r2 r3, r5 r6 r7 r8, g1 g2 g3 g4 g5, g7 g8 g9, b1 b2 b3 b4 b5 b6, y1 y2 y3, y5 y6 y7 y8,"
    " r9 b9 y9, r10 g10 b10 y10, r4 g4 y4, b6 b7 b8, r2 g2 y2"
)


def test_on_the_smallest_screen_only_what_is_touched_moves(sit):
    small = {"viewport": {"width": 320, "height": 568}}
    table = sit("y9 r4 g6 b1 y1 j r7", CROWDED, device=small)
    before = table.places()
    table.button("Sort by colour").tap()
    assert table.places() == before

    def line_of(tile):
        table.settle()
        return table.on_table(tile).evaluate("(it) => it.closest('[data-row]').offsetTop")

    # Each meld stays under the finger, and only those beside it make way.
    lines = {tile: line_of(tile) for tile in ("g5", "y8")}
    table.tap("g6", onto="g5")
    table.tap("y9", onto="y8")
    assert {tile: line_of(tile) for tile in lines} == lines
    aside = {name: at for name, at in before.items() if int(at.split()[1]) not in lines.values()}
    assert aside.items() <= table.places().items()
    table.page.reload()
    table.wait_for_turn()
    table.button("Start over").tap()
    assert table.places() == before

    tools = table.page.evaluate(BOXES, "[aria-label=Tools] button")
    assert len({box["top"] for box in tools}) == 1
    assert min(box["width"] for box in tools) >= 44
