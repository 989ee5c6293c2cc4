"""Hints, the nudge, and the voice."""

from playwright.sync_api import expect

from tests.e2e.accessibility import expect_accessible
from tests.e2e.speech import expect_said, heard, record_speech


def test_help_from_the_first_hint_to_the_mute_button(sit, family):
    family.change(family.child, read_aloud=True, nudge_percent=100)

    # Three depths of help.
    table = sit("g4 b4 y9", "r1 r2 r3 r4 r5 r6 r7")
    hinted = table.rack.get_by_role("button", name="hinted")

    table.button("Hint").tap()
    expect(table.prompt).to_contain_text("Yes, you can play")
    expect(hinted).to_have_count(0)
    table.button("Hint").tap()
    expect(table.prompt).to_contain_text("Look at your green 4")
    expect(hinted).to_have_attribute("data-tile", "g4")
    expect_accessible(table.page)

    table.button("Hint").tap()
    table.page.wait_for_function("() => document.querySelectorAll('[data-row]').length === 3")
    table.catch_up()
    expect(table.prompt).to_contain_text("Now you try")
    table.expect_melds("r1 r2 r3 r4 r5 r6 r7")
    expect(hinted).to_have_count(2)

    # After a full hint any legal play leads the words and the hand to done.
    table = sit("g1 g2 g3 b9 y5", "r9 g9 y9")
    for given in (1, 2, 3):
        table.button("Hint").tap()
        expect(table.page.locator(".pips .given")).to_have_count(given)
    table.catch_up()
    finger = table.page.locator("[data-finger]")
    shown = table.page.locator(finger.get_attribute("data-from")).get_attribute("data-tile")
    table.tap(*(["g1 g2 g3"] if shown == "b9" else ["b9", "y9"]))
    expect(table.prompt).not_to_contain_text("Now you try")
    expect(finger).to_have_attribute("data-from", "[data-ends=done]")

    # The nudge asks once and only when there is a play.
    table = sit("b9 y1", "r9 g9 y9", pile="g2 g4")
    table.draw_button.tap()
    expect(table.page.get_by_role("dialog")).to_contain_text("You have something to play")
    expect_accessible(table.page)
    table.button("Look again").tap()
    table.draw_button.tap()
    table.expect_rack_size(3)

    stuck = sit("b2 y1", "r9 g9 y9", pile="g2 g4")
    stuck.button("Hint").tap()
    expect(stuck.prompt).to_contain_text("Nothing fits")
    stuck.draw_button.tap()
    stuck.expect_rack_size(3)

    # Refusals and hints are spoken until muted and again on request.
    table = sit("b9 y1", "r9 g9 y9")
    record_speech(table.page)
    refusal, hint = (
        "Put down a tile of your own, or take a new one.",
        "Yes, you can play! Look again.",
    )
    table.done_button.tap()
    expect_said(table.page, refusal)
    table.button("Hint").tap()
    expect_said(table.page, hint)

    for name in ["Menu", "Sound", "Close", "Done"]:
        table.button(name).tap()
    expect(table.prompt).to_have_text(refusal)
    table.button("Say it again").tap()
    expect_said(table.page, refusal)
    assert " ".join(heard(table.page)).endswith(f"{refusal} {hint} {refusal}")

    table.page.reload()
    table.button("Menu").tap()
    expect(table.button("Sound")).to_have_attribute("aria-pressed", "false")


def test_hints_go_no_further_than_a_parent_allows(sit, family):
    family.change(family.child, hint_depth=1)
    table = sit("b9 y1", "r9 g9 y9")
    asked = []
    table.page.on("request", lambda call: "/hints" in call.url and asked.append(call))
    for _ in range(2):
        table.button("Hint").tap()
        expect(table.prompt).to_contain_text("Yes, you can play")
    assert [call.post_data_json["depth"] for call in asked] == [1]

    family.change(family.child, hint_depth=0)
    table.page.reload()
    table.wait_for_turn()
    expect(table.button("Hint")).to_have_count(0)
