"""From an empty table to the fullest, on the smallest screens and on a tablet."""

from playwright.sync_api import expect

from tests.e2e.conftest import PHONE
from tests.e2e.game.positions import FULL_RACK, FULL_TABLE
from tests.e2e.table import BOXES, centre

SCREENS = [(360, 640), (640, 360), (820, 1180), (1180, 820)]
LONGEST = "r1 r2 r3 r4 r5 r6 r7 r8 r9 r10"


POSITIONS = [
    {"rack": "r1 r2 r3 g5 b6 y9 y10 j g2", "opened": False, "others": ["fox", "owl", "chick"]},
    {"rack": "y8 y10", "table": FULL_TABLE, "racks": ["j j"]},
    {"rack": FULL_RACK, "table": f"{LONGEST}, g1 b1 y1, g5 b5 y5"},
]


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0


def expect_room(table, width, height):
    def boxes(selector):
        return table.page.evaluate(BOXES, selector)

    felt, rack = boxes("[data-zone]")
    buttons = boxes("main :is(button, a):not([data-piece], [data-place])")
    for box in [*buttons, *boxes("[data-zone=rack] [data-piece]")]:
        assert min(box["width"], box["height"]) >= 44, box
        assert 0 <= box["left"] < box["right"] <= width, box
    for box in [*buttons, felt, rack]:
        assert 0 <= box["top"] < box["bottom"] <= height, box
    for box in boxes("[data-zone=table] [data-piece]"):
        assert box["width"] >= 32, box
        assert felt["left"] <= box["left"] < box["right"] <= felt["right"], box
    rows = boxes("[data-row]")
    assert not any(overlap(a, b) for at, a in enumerate(rows) for b in rows[:at])
    assert min(felt["height"] / 2, rack["height"]) >= 55
    assert table.page.evaluate("document.documentElement.scrollWidth") == width


def test_from_an_empty_table_to_the_fullest(sit, family):
    # A full table scrolls by button and under a held tile.
    table = sit("y8 y10", FULL_TABLE, racks=["j j"])
    assert sum(map(len, table.melds())) == 78
    expect(table.new_meld).not_to_be_in_viewport()
    table.button("Scroll the table down").tap()
    expect(table.new_meld).to_be_in_viewport()
    table.button("Scroll the table up").tap()
    expect(table.button("Scroll the table up")).to_be_disabled()

    felt = table.felt.bounding_box()
    finger = table.hold("y8")
    finger.move((180, felt["y"] + felt["height"] - 8))
    expect(table.button("Scroll the table down")).to_be_disabled()
    finger.move(centre(table.new_meld))
    finger.up()
    expect(table.felt.get_by_role("group", name="Not finished: yellow 8")).to_be_in_viewport()

    # A table that has spread can be tidied.
    melds = [f"{c}{n} {c}{n + 1} {c}{n + 2}" for c in "rgby" for n in (1, 4, 7)]
    table = sit(
        "r1 r2 r3 r4 r5 r6 r7 r8 r9", "r10 g10 b10", racks=[f"{' '.join(melds)} j"], pile="j y10"
    )
    long_way = table.button("Scroll the table down")
    table.draw()
    family.parent.move(table.game, "play", ", ".join(["r10 g10 b10", *melds]))
    table.wait_for_turn()
    expect(long_way).to_be_visible()
    table.button("Tidy the table").tap()
    expect(long_way).to_have_count(0)
    assert len(table.melds()) == 13

    # Everything is large enough and in reach.
    for position in POSITIONS:
        table.page.set_viewport_size(PHONE["viewport"])
        table = sit(**position)
        for width, height in SCREENS:
            table.page.set_viewport_size({"width": width, "height": height})
            table.settle()
            expect_room(table, width, height)
