import re

from playwright.sync_api import expect

from tests.e2e.app.screens import (
    add_player,
    button,
    check,
    code_on,
    field,
    fill,
    go,
    heading,
    link,
    stored_on,
    switch,
)
from tests.harness.client import PASSWORD, refusal
from tests.harness.processes import eventually

CLOSED = "This part is for parents"


def expect_settings(client, **wanted):
    eventually(lambda: wanted.items() <= client.me()["player"].items(), wanted)


def test_a_parent_sets_a_childs_controls(family, phone):
    ada = family.child
    page = phone(family.parent, "/parents/family")
    link(page, "Ada").tap()
    field(page, "A tile").tap()
    field(page, "Often").tap()
    for name in ("Read aloud", "Stickers", "Allow notifications", "Bedtime", "Quiet hours"):
        switch(page, name).tap()
    fill(page.get_by_role("group", name="Bedtime"), {"From": "18:45", "Until": "06:30"})
    field(page, "Time zone").select_option(label="New York Time")
    field(page, "Tiger").tap()
    field(page, "Name").fill("  Adèle ")
    button(page, "Save name").tap()
    check(page, heading(page, "Adèle"))
    expect_settings(
        ada,
        name="Adèle",
        avatar="tiger",
        hint_depth=2,
        nudge_percent=50,
        read_aloud=False,
        stickers=False,
        notifications=True,
        bedtime_from="18:45",
        bedtime_until="06:30",
        quiet_from="21:00",
        time_zone="America/New_York",
    )

    page.context.set_offline(True)
    switch(page, "Bedtime").tap()
    expect(page.get_by_role("alert")).to_contain_text("Not saved.")
    expect(switch(page, "Bedtime")).to_be_checked()
    page.context.set_offline(False)
    switch(page, "Bedtime").tap()
    expect_settings(ada, bedtime_from=None, bedtime_until=None)


def test_a_link_for_afar_is_copied_over_plain_http(family, phone):
    page = phone(family.parent, "/parents/family")
    button(page, "Add a player").tap()
    check(page, field(page, "Name"))
    button(page, "Close").tap()
    add_player(page, "Gran", "Relative")
    check(page, page.get_by_alt_text("QR code that signs Gran in"))
    field(page, "Far away").tap()
    # Only the server's first family has the computer's page.
    next_step = re.compile("rummy share|/parents/computer")
    check(page, page.get_by_role("dialog").get_by_text(next_step))
    button(page, "Write it anyway").tap()
    button(page, "Copy").tap()
    check(page, button(page, "Copied"))

    go(page, "/join")
    field(page, "Type your code").press("Control+V")
    expect(field(page, "Type your code")).to_have_value(re.compile(r"http://\S+/join\?code="))
    button(page, "Next").tap()
    expect(heading(page, "Are you Gran?")).to_be_visible()


def test_a_second_parent_joins_and_chooses_a_password(server, family, phone):
    page = phone(family.parent, "/parents/family")
    add_player(page, "Dad", "Parent")
    dad = server.client().sign_in("/auth/pair", code=code_on(page))
    check(page, heading(page, "Dad is in!"))

    page = phone(dad, "/parents/family")
    link(page, "Choose your password").tap()
    fill(page, {"Username": family.username, "New password": PASSWORD})
    button(page, "Save password").tap()
    check(page, page.get_by_text("Someone already has that username."))
    field(page, "Username").fill(f"other-{family.username}")
    button(page, "Save password").tap()
    fill(page, {"Current password": PASSWORD, "New password": f"{PASSWORD}!"})
    button(page, "Save password").tap()
    expect(field(page, "New password")).to_be_empty()
    again = server.client()
    again.sign_in("/auth/login", username=f"other-{family.username}", password=f"{PASSWORD}!")
    assert again.id == dad.id

    go(page, "/parents/family")
    field(page, "Family name").fill("Byron")
    field(page, "Time zone").select_option(label="Japan Time")
    button(page, "Save").tap()
    expect_settings(family.parent, time_zone="Asia/Tokyo")
    assert dad.me()["family"]["name"] == "Byron"


def test_a_device_signed_out_from_afar_forgets_everything_at_once(family, phone):
    grandpa = phone(family.relative)
    expect(grandpa.get_by_text("0 played")).to_be_visible()
    page = phone(family.parent, "/parents/devices")
    theirs = page.get_by_role("group", name="Grandpa")
    check(page, theirs)
    button(theirs, "Sign out").tap()
    button(page.get_by_role("dialog"), "Sign out").tap()
    expect(theirs).to_have_count(0)
    expect(heading(grandpa, "Sign in")).to_be_visible()
    assert stored_on(grandpa) == []


def test_a_shared_device_opens_the_parents_pages_only_to_the_pin_and_locks_again(
    server, family, phone
):
    family.change(family.child, milestones=["lesson-first-steps"])
    server.arrange([family.child, "fox"], rack="r1")
    tablet = family.parent
    page = phone(tablet, "/parents/family")
    button(page, "Connect a device for Ada").tap()
    field(page, "This device").tap()
    field(page, "Choose a PIN").fill("2468")
    check(page, field(page, "Ada"))
    button(page.get_by_role("dialog"), "Save").tap()
    button(page, "Done").tap()
    link(page, "Home").tap()
    eventually(lambda: tablet.me()["device"]["locked"])

    button(page, "1 turn waiting Ada").tap()
    check(page, link(page, "Your turn!"))
    go(page, "/parents/family")
    page.get_by_label("PIN or password").fill("1111")
    button(page, "Unlock").tap()
    check(page, page.get_by_text("That is not the PIN or the password."))
    eventually(lambda: tablet.me()["player"]["name"] == "Ada", "the hand-over")

    page.get_by_label("PIN or password").fill("2468")
    button(page, "Unlock").tap()
    link(page, "Devices").first.tap()
    expect(heading(page, "Signed in")).to_be_visible()
    link(page, "Home").tap()
    eventually(lambda: tablet.me()["device"]["locked"])
    assert refusal(tablet.get("/devices")) == (403, "locked")
    page.go_back()
    expect(heading(page, CLOSED)).to_be_visible()
    go(page, "/me")
    check(page, heading(page, "More settings"))
    expect(button(page, "Sign out")).to_have_count(0)

    assert any(family.child.id in key for key in stored_on(page))
    page.get_by_label("PIN or password").fill(PASSWORD)
    button(page, "Unlock").tap()
    button(page, "Remove PIN").tap()
    expect_settings(tablet, has_pin=False)
    go(page, "/parents/devices")
    button(page.get_by_role("group", name="Mum"), "Who plays here").tap()
    field(page, "Ada").tap()
    button(page, "Save").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not tablet.me()["device"]["shared"]
    eventually(lambda: not any(family.child.id in key for key in stored_on(page)))


def test_a_child_chooses_a_picture_and_is_kindly_kept_from_the_rest(family, phone):
    page = phone(family.child, "/me")
    field(page, "Penguin").tap()
    expect_settings(family.child, avatar="penguin")
    expect(page.get_by_text("Your parents can look at your games.")).to_be_visible()
    page.get_by_text("For grown-ups").tap()
    check(page, page.get_by_text("A parent decides about these."))
    go(page, f"/parents/players/{family.child.id}")
    check(page, heading(page, CLOSED))
    expect(page.get_by_role("textbox")).to_have_count(0)
    page.goto("/nowhere")
    check(page, heading(page, "There is nothing here."))


def test_erasing_asks_first_and_spares_the_last_parent(family, phone):
    page = phone(family.parent, f"/parents/players/{family.child.id}")
    dialog = page.get_by_role("dialog")
    button(page, "Erase Ada").tap()
    check(page, heading(page, "Erase Ada for good?"))
    assert family.child.me()["player"]
    button(dialog, "Erase Ada").tap()
    expect(heading(page, "Welcome! Who else plays?")).to_be_visible()
    assert family.child.me()["player"] is None

    link(page, "Mum").tap()
    button(page, "Erase Mum").tap()
    button(dialog, "Erase Mum").tap()
    expect(dialog.get_by_role("alert")).to_contain_text("parent")
    assert family.parent.me()["player"]
