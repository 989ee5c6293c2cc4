"""A parent at the laptop that runs the game, with no terminal."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.e2e.app.screens import button, check, field, heading, link, switch
from tests.harness.client import PASSWORD
from tests.harness.processes import eventually
from tests.harness.sharing import PORTS, Shareable
from tests.harness.stand_ins import StandIn

LAPTOP = {"viewport": {"width": 1100, "height": 800}, "is_mobile": False}


def test_from_sharing_through_a_restore_to_stopping(tmp_path, phone):
    (tmp_path / "system").mkdir()
    system = StandIn(tmp_path / "system", "service_manager.py", ["systemctl", "loginctl"])
    own = {"HOME": str(tmp_path), "XDG_CONFIG_HOME": "", "PATH": f"{tmp_path}/bin:{system.path}"}
    with Shareable(tmp_path, **own) as site:
        family = site.server.family()
        child, lost = family.child, family.relative
        with closing(sqlite3.connect(site.server.data / "rummy.sqlite3")) as database, database:
            database.execute("UPDATE accounts_device SET created_at = '2020-01-01 00:00:00'")
        ports = {"grants": [f"{PORTS}{site.https_port}"]}
        site.tailscale.set(backend="NeedsLogin", **ports)

        page = phone(
            family.parent, "/parents/family", secure=True, service_workers="block", **LAPTOP
        )
        page.get_by_text("No phone has connected yet").click()
        check(page, page.get_by_text("not on a guest network"))
        link(page, "The computer").click()
        check(page, field(page, "Your password or PIN"))
        field(page, "Your password or PIN").fill(PASSWORD)
        button(page, "Continue").click()
        check(page, page.get_by_text("sudo tailscale up"))
        site.tailscale.set(backend="Running")
        check(page, page.get_by_text("This puts the sign-in page on the internet"))
        button(page, "Share").click()
        check(page, button(page, "Open Tailscale\u2019s page"))
        site.tailscale.set(grants=["https", "funnel", *ports["grants"]])
        button(page, "Share").click()
        check(page, page.get_by_text(f"The game is shared at {site.url}"))

        switch(page, "Start with the computer").click()
        expect(switch(page, "Start with the computer")).to_be_checked()
        eventually(lambda: "systemctl --user enable rummy-for-kids.service" in system["calls"])
        assert system["pid"] is None, "the running server is left alone"

        field(page, "New password").fill("a whole new rack")
        button(page, "Set the password").click()
        check(page, page.get_by_text(f"Sign in as {family.username}"))

        with page.expect_download() as saved:
            button(page, "Save a backup").click()
        later = child.new_game(child, family.parent)
        family.parent.ok("delete", f"/devices/{lost.me()['device']['id']}")
        button(page, "Go back to a backup").click()
        check(page, page.get_by_role("dialog"))
        if field(page, "Which one").count():  # the first daily backup may have been made by now
            field(page, "Which one").select_option(label="A file that I saved")
        field(page, "Backup file").set_input_files(saved.value.path())
        button(page, "Go back to it").click()
        expect(page.get_by_text("This page opens again by itself")).to_be_visible()
        expect(heading(page, "The latest restore")).to_be_visible(timeout=60_000)
        check(page, page.get_by_text("Devices signed out: 1"))
        assert (child.get(f"/games/{later}").status_code, lost.me()["player"]) == (404, None)

        on_a_phone = phone(family.parent, "/parents/computer")
        check(on_a_phone, on_a_phone.get_by_text("only on the computer that runs the game"))

        field(page, "Your password or PIN").fill("a whole new rack")
        button(page, "Continue").click()
        button(page, "Stop the game").click()
        button(page, "Stop it").click()
        expect(page.get_by_text("The game has stopped")).to_be_visible()
        assert (site.server.process.wait(60), site.targets()) == (0, [])
        assert "Traceback" not in site.server.log
