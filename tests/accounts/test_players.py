import pytest

from accounts.infrastructure import limits
from accounts.models import Device, Player
from games.models import Event, Hint, Seat
from tests.harness.arranged_games import arrange
from tests.harness.client import PASSWORD, refusal


def test_a_child_needs_only_a_name_and_starts_with_controls_off(family):
    child = family.parent.ok("post", "/players", name="  Ada   Mae ", role=" Child")
    assert (child["name"], child["role"]) == ("Ada Mae", "child")
    assert child["avatar"] != family.parent.me()["player"]["avatar"]
    assert (child["bedtime_from"], child["nudge_percent"], child["notifications"]) == (
        None,
        0,
        False,
    )


def test_a_second_parent_joins_by_code_and_then_chooses_a_password(family, new_client):
    dad = family.add("Dad", "parent")
    dad.ok("put", "/me/credentials", username="dad", password=PASSWORD)
    assert new_client().sign_in("/auth/login", username="Dad", password=PASSWORD).id == dad.id


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"email": "ada@example.org"}, "not_for_children"),
        ({"email": "ada"}, "malformed"),
        ({"reminder_days": 2}, "not_for_children"),
        ({"bedtime_from": "19:00"}, "half_hours"),
        ({"time_zone": "Mars/Olympus"}, "malformed"),
        ({"name": "A" * (limits.NAME_LENGTH + 1)}, "malformed"),
        ({"name": "A\x1b[2J"}, "malformed"),
        ({"hint_depth": 4}, "malformed"),
    ],
)
def test_a_bad_change_is_refused_whole(family, changes, code):
    before = family.child.me()["player"]
    refused = family.parent.patch(f"/players/{family.child.id}", stickers=False, **changes)
    assert refusal(refused) == (400, code)
    assert family.child.me()["player"] == before


def test_a_child_may_change_their_picture_but_not_their_controls_or_role(family):
    child, path = family.child, f"/players/{family.child.id}"
    assert child.ok("patch", path, avatar="Panda")["avatar"] == "panda"
    for control in ({"hint_depth": 1}, {"notifications": True}, {"time_zone": "Asia/Tokyo"}):
        assert refusal(child.patch(path, **control)) == (403, "parents_only")
    for who in (child, family.relative):
        assert refusal(who.patch(f"/players/{who.id}", role="parent")) == (403, "parents_only")
        assert who.me()["player"]["role"] != "parent"


@pytest.mark.parametrize("role", ["relative", "parent"])
def test_no_setting_of_a_childs_stands_in_the_way_of_another_role(family, role):
    limits = {"bedtime_from": "19:00", "bedtime_until": "07:00", "daily_minutes": 30}
    family.change(family.child, stage="knows_game", **limits)
    grown = family.change(family.child, role=role)
    assert grown["role"] == role
    assert [name for name in ("stage", *limits) if grown[name]] == []


def test_those_on_the_familys_clock_move_with_it(family):
    assert family.change(family.relative, time_zone=" america/new york")["time_zone"] == (
        "America/New_York"
    )
    child = family.child
    family.parent.ok("patch", "/family", time_zone="Europe/Lisbon")
    zones = [who.me()["player"]["time_zone"] for who in (child, family.relative)]
    assert zones == ["Europe/Lisbon", "America/New_York"]


@pytest.fixture
def tablet(family):
    """The parent's own device, shared with the child."""
    family.parent.ok("put", "/me/credentials", pin="2468")
    family.share(family.parent, family.child)
    family.parent.ok("post", "/auth/switch", player=family.child.id)
    return family.parent


def test_a_shared_device_needs_the_pin_or_password_for_the_parents_routes(family, tablet):
    assert refusal(tablet.get("/devices")) == (403, "parents_only")
    assert refusal(tablet.post("/auth/unlock", secret="2468")) == (403, "parents_only")
    tablet.ok("post", "/auth/switch", player=tablet.id)
    assert refusal(tablet.get("/devices")) == (403, "locked")
    assert refusal(tablet.post(f"/players/{tablet.id}/pairing-codes")) == (403, "locked")
    assert refusal(tablet.post("/auth/unlock", secret="1111")) == (403, "bad_credentials")
    for secret in (" 24 68", PASSWORD):
        tablet.ok("post", "/auth/unlock", secret=secret)
        assert tablet.get("/devices").status_code == 200
        tablet.ok("post", "/auth/lock")
        assert refusal(tablet.get("/devices")) == (403, "locked")


def test_one_request_can_be_made_as_another_player_of_the_device(family, tablet):
    def as_player(player_id, path):
        return tablet.get(path, headers={"X-Player": player_id})

    tablet.ok("post", "/auth/switch", player=tablet.id)
    tablet.ok("post", "/auth/unlock", secret="2468")
    stranger = family.relative
    assert as_player(family.child.id, "/me").json()["player"]["name"] == "Ada"
    assert refusal(as_player(family.child.id, "/devices")) == (403, "parents_only")
    assert as_player(tablet.id, "/devices").status_code == 200

    tablet.ok("post", "/auth/switch", player=family.child.id)
    assert refusal(as_player(tablet.id, "/devices")) == (403, "locked")
    for other in (stranger.id, "not an id"):
        assert refusal(as_player(other, "/me")) == (403, "not_on_this_device")
    assert tablet.me()["player"]["name"] == "Ada"


def test_guessing_the_pin_is_limited(tablet):
    tablet.ok("post", "/auth/switch", player=tablet.id)
    for pin in range(limits.GUESSES_PER_ACCOUNT):
        assert tablet.post("/auth/unlock", secret=f"{pin:04}").status_code == 403
    assert refusal(tablet.post("/auth/unlock", secret="2468")) == (429, "too_many_guesses")


def test_a_device_changes_hands_only_among_its_players(family):
    switch = family.child.post("/auth/switch", player=family.parent.id)
    assert refusal(switch) == (403, "not_on_this_device")


def test_erasing_a_player_leaves_a_nameless_seat_and_settles_their_games(family):
    parent, child = family.parent, family.child
    won = arrange([child.id, parent.id], "r1 r2 r3")
    child.ok("post", f"/games/{won}/hints", version=child.view(won)["version"], depth=1)
    child.move(won, "play", "r1 r2 r3")
    with_parent, with_bot = child.new_game(child, parent), child.new_game(child, "fox")
    log = list(Event.objects.filter(game=won).values())

    assert parent.delete(f"/players/{child.id}").status_code == 204

    assert child.me()["player"] is None
    assert (
        parent.view(won)["seats"][0] | {"name": "Someone", "player": None}
        == (parent.view(won)["seats"][0])
    )
    assert parent.view(with_parent)["seats"][0]["bot"] == "bunny"
    assert parent.view(with_bot)["status"] == "abandoned"
    assert parent.ok("get", f"/players/{parent.id}/stats").items() >= {("played", 1), ("won", 0)}
    assert list(Event.objects.filter(game=won).values()) == log
    assert (Hint.objects.count(), Device.objects.count()) == (0, 1)


def test_the_last_parent_goes_only_with_the_family(family):
    family.parent.new_game(family.parent, family.child)
    assert refusal(family.parent.delete(f"/players/{family.parent.id}")) == (409, "last_parent")
    assert family.parent.delete("/family").status_code == 204
    assert not any(kind.objects.exists() for kind in (Player, Device, Seat, Event))
