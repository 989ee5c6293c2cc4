"""Signing out means out, and only those who may can do it."""

import pytest
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.models import Session
from django.core.management import call_command

from accounts.infrastructure import limits
from accounts.keyboards import username_key
from accounts.models import PairingCode, Player
from tests.harness.client import PASSWORD, Family, refusal

NEW_PASSWORD = "a freshly dealt rack"


def code_from(device, player):
    return device.ok("post", f"/players/{player.id}/pairing-codes")["code"]


def device_id(client):
    return client.me()["device"]["id"]


@pytest.fixture
def works(new_client):
    return lambda code: new_client().post("/auth/pair/preview", code=code).is_success


@pytest.fixture
def tablet(family):
    """Shared by the parent and the child, and locked."""
    tablet = family.device_for(family.parent.id)
    family.parent.ok("put", "/me/credentials", pin="2468")
    family.share(tablet, family.child)
    return tablet


def test_a_devices_codes_die_with_its_sign_out(family, works):
    phone = family.device_for(family.parent.id)
    codes = [code_from(phone, who) for who in (family.parent, family.child)]
    others = code_from(family.parent, family.child)
    family.parent.ok("delete", f"/devices/{device_id(phone)}")
    assert [works(code) for code in (*codes, others)] == [False, False, True]


def test_a_parents_codes_die_with_their_password(family, works):
    dad = family.add("Dad", "parent")
    dying = [code_from(family.parent, family.child), code_from(dad, family.parent)]
    unrelated = code_from(dad, family.child)
    family.parent.ok("put", "/me/credentials", password=NEW_PASSWORD, current_password=PASSWORD)
    assert [works(code) for code in (*dying, unrelated)] == [False, False, True]


def test_codes_die_when_their_maker_is_erased_or_taken_off_a_device(family, tablet, works):
    dad = family.add("Dad", "parent")
    tablet.ok("post", "/auth/unlock", secret="2468")
    codes = [code_from(dad, family.relative), code_from(tablet, family.relative)]
    family.parent.ok("delete", f"/players/{dad.id}")
    family.parent.ok("patch", f"/devices/{device_id(tablet)}", players=[family.child.id])
    assert not any(map(works, codes))


def test_a_code_from_the_first_release_works_until_any_device_is_signed_out(family, works):
    code, child = code_from(family.parent, family.parent), family.child
    PairingCode.objects.update(issued_by=None, issued_on=None)
    assert works(code)
    child.ok("post", "/auth/logout")
    assert not works(code)


def test_a_parent_sees_and_cancels_open_codes(family, works):
    code = code_from(family.child, family.child)
    [listed] = family.parent.ok("get", "/pairing-codes")["results"]
    assert (listed["player"]["name"], listed["issued_by"]["name"]) == ("Ada", "Ada")
    assert code not in str(listed)
    family.parent.ok("delete", f"/pairing-codes/{listed['id']}")
    assert not works(code)


def test_no_way_out_of_a_shared_tablet_is_open_to_a_child(family, tablet, new_client):
    tablet.ok("post", "/auth/switch", player=family.child.id)
    own_code, stranger = code_from(tablet, family.child), Family(new_client)
    founding = {"family_name": "F", "name": "N", "username": "new", "password": PASSWORD}
    for path, body in [
        ("/auth/logout", {}),
        ("/auth/pair", {"code": own_code}),
        ("/auth/login", {"username": stranger.username, "password": PASSWORD}),
        ("/families", founding),
    ]:
        assert refusal(tablet.post(path, **body)) == (403, "locked")
    assert len(tablet.me()["device"]["players"]) == 2
    assert not Player.objects.filter(username="new").exists()
    assert new_client().post("/auth/pair", code=own_code).is_success

    tablet.ok("post", "/auth/switch", player=family.parent.id)
    tablet.ok("post", "/auth/unlock", secret="2468")
    assert tablet.ok("post", "/auth/logout")["player"] is None


def test_wrong_pins_lock_only_that_devices_pin(family, tablet, new_client):
    for _ in range(3 * limits.GUESSES_PER_ACCOUNT):
        tablet.post("/auth/unlock", secret="0000")
    assert refusal(tablet.post("/auth/unlock", secret="2468")) == (429, "too_many_guesses")
    new_client().sign_in("/auth/login", username=family.username, password=PASSWORD)
    family.parent.ok("post", "/auth/unlock", secret="2468")
    assert not tablet.ok("post", "/auth/unlock", secret=PASSWORD)["device"]["locked"]


def test_signing_in_works_once_changepassword_says_done(family, new_client, monkeypatch, capsys):
    for attempt in range(limits.GUESSES_PER_ADDRESS):
        new_client().post("/auth/login", username=f"mum {attempt}", password="forgotten")
    Family(new_client)
    command = "accounts.management.commands.changepassword"
    monkeypatch.setattr(f"{command}.getpass", lambda prompt: NEW_PASSWORD)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda prompt: print(prompt) or family.username.upper())
    call_command("changepassword")
    assert f"{family.username} (Mum)" in capsys.readouterr().out
    new_client().sign_in("/auth/login", username=family.username, password=NEW_PASSWORD)


def test_a_session_goes_with_its_device(family):
    child, relative = family.child, family.relative
    assert Session.objects.count() == 3
    family.parent.ok("delete", f"/devices/{device_id(child)}")
    family.parent.ok("delete", f"/players/{relative.id}")
    assert Session.objects.count() == 1
    family.parent.ok("delete", "/family")
    assert not Session.objects.exists()


def test_a_late_answer_to_the_old_cookie_does_not_delete_a_new_one(family, new_client):
    late = new_client()
    late.http.cookies.update(family.child.http.cookies)
    family.child.ok("post", "/auth/logout")
    assert "rummy_session" not in family.child.http.cookies
    for path in ("/me", "/games"):
        assert "rummy_session" not in str(late.get(path).headers.get_list("Set-Cookie"))


def test_another_apps_session_cookie_is_left_alone(family, new_client):
    for client in (family.child, new_client()):
        before = client.me()["player"]
        client.http.cookies.set("sessionid", "a" * 32, domain="rummy.test")
        assert client.me()["player"] == before
        assert client.http.cookies["sessionid"] == "a" * 32


def test_a_sign_in_under_the_former_cookie_name_is_moved_over(family, new_client):
    phone = new_client()
    phone.http.cookies.set("sessionid", family.child.http.cookies["rummy_session"], "rummy.test")
    phone.ok("get", "/games")
    assert set(phone.http.cookies) == {"csrftoken", "rummy_session"}
    assert phone.me()["player"]["name"] == "Ada"


@pytest.mark.parametrize(
    ("phone", "laptop"),
    [
        ("o\u2019neil", "o'neil"),
        ("o\u00b4neil", "O\u02bcNeil"),
        ("anne\u2013marie", "anne-marie"),
        ("\u201cmum\u201d\u2014x", '"mum"--x'),
        ("\u0130pek", "ipek"),
        ("\u200fmum\u0667", "mum7"),
    ],
)
def test_what_different_keyboards_type_is_the_same(new_client, phone, laptop):
    form = {"family_name": "F", "name": "N", "password": "it\u2019s my cafe\u0301 now"}
    parent = new_client().sign_in("/families", **form, username=phone)
    again = new_client().sign_in("/auth/login", username=laptop, password="it's my caf\u00e9 now")
    assert again.id == parent.id
    assert refusal(new_client().post("/families", **form, username=laptop))[1] == "username_taken"


def test_lookalikes_that_the_first_release_stored_both_sign_in(new_client):
    stored = {"o\u2019neil": "it\u2019s the first", "o'neil": "it's the second"}
    ids = [Family(new_client).parent.id for _ in stored]
    for parent, (username, password) in zip(ids, stored.items(), strict=True):
        Player.objects.filter(pk=parent).update(
            username=username, username_key=username_key(username), password=make_password(password)
        )
    for typed in stored:
        for parent, password in zip(ids, stored.values(), strict=True):
            assert (
                new_client().sign_in("/auth/login", username=typed, password=password).id == parent
            )
