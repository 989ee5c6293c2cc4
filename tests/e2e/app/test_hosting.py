"""What the parent who runs the server sees of it."""

from playwright.sync_api import expect

from tests.e2e.app.screens import button, check, fill, go, heading, link
from tests.harness.client import PASSWORD
from tests.harness.processes import eventually
from tests.harness.service import WITH_QUICK_BACKUPS, Server

SMALL = {"viewport": {"width": 320, "height": 568}}


def test_a_failing_backup_is_shown_until_one_succeeds(tmp_path, phone):
    folder = tmp_path / "usb/rummy"
    with Server(tmp_path, WITH_QUICK_BACKUPS, RUMMY_BACKUP_DIR=str(folder)) as server:
        family = server.family()
        eventually(lambda: family.parent.ok("get", "/backups")["status"]["failure"])
        page = phone(family.parent, **SMALL)
        link(page, "Backups need your attention").tap()
        check(page, page.get_by_text("The latest backup failed"))
        folder.parent.mkdir()
        eventually(lambda: not family.parent.ok("get", "/backups")["status"]["failure"])
        page.reload()
        check(page, page.get_by_text("The last good backup was made on"))

        go(page, f"/parents/players/{family.child.id}")
        button(page, "Erase Ada").tap()
        expect(page.get_by_role("dialog")).to_contain_text("saved by hand is yours")


def test_a_parent_cancels_an_open_code(server, family, phone):
    code = family.parent.ok("post", f"/players/{family.relative.id}/pairing-codes")["code"]
    page = phone(family.parent, "/parents/devices", **SMALL)
    check(page, page.get_by_role("group", name="A code for Grandpa"))
    button(page, "Cancel this code").tap()
    expect(heading(page, "Open codes")).to_be_hidden()
    assert server.client().post("/auth/pair", code=code).status_code == 400


def test_signing_in_through_an_unknown_https_address_names_the_setting(server, family, phone):
    page = phone(server, "/signin")

    def through_a_proxy(route):
        headers = route.request.all_headers() | {"origin": "https://rummy.example.org"}
        route.fulfill(response=route.fetch(url=f"{server.url}/api/v1/auth/login", headers=headers))

    page.route("**/auth/login", through_a_proxy)
    fill(page, {"Username": family.username, "Password": PASSWORD})
    button(page, "Sign in").tap()
    expect(page.get_by_role("alert")).to_contain_text("must set RUMMY_PUBLIC_URL")
