import pytest

from tests.e2e.table import Table


@pytest.fixture
def sit(server, family, phone):
    """`sit(rack, table)` seats the child, to move, opposite the parent, and opens their phone.

    `others` are the other seats and `device` is options for `phone`. The rest is the position.
    The table that it returns knows its `game`.
    """

    def sit_down(rack, table="", *, others=None, device=None, **position):
        seats = [family.child, *(others or [family.parent])]
        game = server.arrange(seats, rack=rack, table=table, **position)
        seated = Table(phone(family.child, f"/games/{game}", **device or {}))
        seated.game = game
        seated.wait_for_turn()
        return seated

    return sit_down
