import pytest

from tests.e2e.app.screens import go
from tests.e2e.table import Table


@pytest.fixture
def sit(server, family, phone):
    """`sit(rack, table)` seats the child, to move, opposite the parent, and opens their phone.

    `others` are the other seats and `device` is options for `phone`. The rest is the position.
    The table that it returns knows its `game`. Later games of a test open on the same phone.
    """
    page = None

    def sit_down(rack, table="", *, others=None, device=None, **position):
        nonlocal page
        seats = [family.child, *(others or [family.parent])]
        game = server.arrange(seats, rack=rack, table=table, **position)
        if page:
            # Only as it leaves, since the last game may still be talking.
            page.evaluate("addEventListener('popstate', () => (said = []), { once: true })")
            go(page, f"/games/{game}")
        else:
            page = phone(family.child, f"/games/{game}", **device or {})
        seated = Table(page)
        seated.game = game
        seated.wait_for_turn()
        return seated

    return sit_down
