"""iOS gives an app on the Home Screen a copy of Safari's cookies."""

import pytest

from accounts.infrastructure import limits
from tests.harness.client import refusal

OWN_DEVICE = "/auth/installed-app"


@pytest.fixture
def install(new_client):
    def copy_cookies(safari):
        app = new_client()
        app.http.cookies.update(safari.http.cookies)
        return app

    return copy_cookies


def test_the_icon_and_the_tab_sign_in_and_out_apart(family, install):
    safari = family.child
    app, lost_reply = install(safari), install(safari)
    device = lost_reply.ok("post", OWN_DEVICE)["device"]["id"]
    assert app.ok("post", OWN_DEVICE)["device"]["id"] == device != safari.me()["device"]["id"]

    code = family.parent.ok("post", f"/players/{family.relative.id}/pairing-codes")["code"]
    safari.sign_in("/auth/pair", code=code)
    assert [it.me()["player"]["name"] for it in (safari, app)] == ["Grandpa", "Ada"]
    app.ok("post", "/auth/logout")
    assert safari.me()["player"]["name"] == "Grandpa"


def test_a_shared_tablets_app_starts_locked(family, install):
    tablet = family.parent
    family.share(tablet, family.child)
    app = install(tablet)
    device = app.ok("post", OWN_DEVICE)["device"]
    assert {player["id"] for player in device["players"]} == {tablet.id, family.child.id}
    assert refusal(app.get("/devices")) == (403, "locked")
    assert tablet.get("/devices").is_success


def test_it_signs_nobody_out_and_opens_nobody_elses_device(family, install, monkeypatch):
    key = {"Idempotency-Key": "known"}
    install(family.parent).post(OWN_DEVICE, headers=key)
    assert install(family.child).post(OWN_DEVICE, headers=key).json()["player"]["name"] == "Ada"

    monkeypatch.setattr(limits, "DEVICES_PER_PLAYER", 1)
    assert install(family.child).ok("post", OWN_DEVICE)["device"] == family.child.me()["device"]
