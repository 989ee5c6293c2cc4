from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
import time_machine

from accounts.models import PlayTime
from tests.harness import played_games
from tests.harness.client import PASSWORD, Family, refusal

DAY, NEXT_DAY = "2031-03-10", "2031-03-11"
PHONE, TABLET = str(uuid4()), str(uuid4())


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2031, 3, 10, 20, tzinfo=UTC)) as clock:
        yield clock


def report(client, counter=PHONE, seconds=0, day=DAY):
    return client.ok("post", "/play-time", day=day, counter=counter, seconds=seconds)


def test_reports_add_up_across_browsers_however_often_or_late_they_come(family):
    child = family.child
    assert report(child)["daily_minutes"] is None
    family.change(child, daily_minutes=20)
    for counter, seconds in [(PHONE, 300), (TABLET, 120), (PHONE, 300), (PHONE, 60), (TABLET, 180)]:
        report(child, counter, seconds)
    report(child, PHONE, 600, day="2031-03-08")
    told = {"day": DAY, "seconds": 480, "elsewhere": 180, "daily_minutes": 20, "extra_minutes": 0}
    assert report(child) == told
    minutes = played_games.learning(family)["minutes"]
    assert [each["minutes"] for each in minutes] == [0, 0, 0, 0, 10, 0, 8]


def test_the_day_is_the_childs_own(family):
    family.change(family.child, time_zone="Asia/Tokyo")
    assert played_games.learning(family)["minutes"][-1]["day"] == NEXT_DAY
    wrong = family.child.post("/play-time", day="2031-03-13", counter=PHONE, seconds=1)
    assert refusal(wrong) == (400, "wrong_day")


def test_adults_are_neither_counted_nor_limited(family):
    report(family.relative, seconds=60)
    assert not PlayTime.objects.exists()
    limited = family.parent.patch(f"/players/{family.relative.id}", daily_minutes=10)
    assert refusal(limited) == (400, "children_only")


def test_only_a_parent_or_their_secret_extends_it_and_only_for_the_day(family, new_client, clock):
    child, path = family.child, f"/players/{family.child.id}/extra-time"
    family.change(child, daily_minutes=10)
    family.parent.ok("put", "/me/credentials", pin="2468")
    Family(new_client).parent.ok("put", "/me/credentials", pin="1357")
    assert refusal(child.patch(f"/players/{child.id}", daily_minutes=None)) == (403, "parents_only")
    assert refusal(child.post(path, day=DAY, minutes=15)) == (403, "parents_only")
    assert refusal(child.post(path, day=DAY, minutes=15, secret="1357")) == (403, "bad_credentials")
    assert report(child)["extra_minutes"] == 0
    for secret in (" 2468 ", PASSWORD):
        child.ok("post", path, day=DAY, minutes=15, secret=secret)
        assert report(child)["extra_minutes"] == 15
    for minutes in (30, 20):
        family.parent.ok("post", path, day=DAY, minutes=minutes)
        assert report(child)["extra_minutes"] == 30
    clock.shift(timedelta(days=1))
    assert report(child, day=NEXT_DAY)["extra_minutes"] == 0


def test_a_child_cannot_go_on_guessing_the_pin(family):
    path = f"/players/{family.child.id}/extra-time"
    tries = [family.child.post(path, day=DAY, minutes=5, secret=f"{n:04}") for n in range(12)]
    assert [each.status_code for each in tries[-3:]] == [403, 429, 429]
