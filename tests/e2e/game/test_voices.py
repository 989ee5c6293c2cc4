"""The voice that reads aloud, and the cheers that a relative records."""

import wave
from functools import partial
from io import BytesIO

import pytest
from playwright.sync_api import expect

from tests.e2e.app.screens import button, check, field, heading, link, switch
from tests.e2e.speech import heard, record_speech, turn_prompts
from tests.e2e.table import Table
from tests.e2e.words import words
from tests.harness.clips import record, wav

SMALL = {"viewport": {"width": 320, "height": 568}}

# Notes the length of each recording that reaches the loudspeaker.
EARS = """window.played = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  if (this.context instanceof AudioContext && this.context.state === 'running')
    played.push(+this.buffer.duration.toFixed(1));
  start.call(this);
};"""

REFUSE_MICROPHONE = """() => {
  navigator.mediaDevices.getUserMedia = () =>
    Promise.reject(new DOMException('', 'NotAllowedError'));
}"""

LIFT, PLACE = 523, 262  # in hertz
NOTES = """() => {
  window.notes = [];
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    notes.push(Math.round(this.frequency.value));
    start.call(this, when);
  };
}"""

# Headless Chromium has no voices. This gives it an online one, and a way to install others.
DEVICE_VOICES = """window.spoken = [];
const voices = [{ voiceURI: 'Google español', lang: 'es-ES', localService: false }];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [...voices];
speechSynthesis.speak = ({ lang, text, onend }) => {
  if (text) spoken.push([lang, text]);
  onend?.();
};
window.install = (voice) => {
  voices.push(voice);
  speechSynthesis.dispatchEvent(new Event('voiceschanged'));
};"""


def expect_played(page, lengths):
    page.wait_for_function("(count) => played.length >= count", arg=len(lengths))
    assert page.evaluate("played") == lengths


def test_a_relative_joins_in_spanish_records_a_cheer_and_the_child_hears_it(server, family, phone):
    say = partial(words, "es")
    ada = phone(family.child, script=EARS)
    family.parent.ok("post", "/players", name="Abuela", role="relative", language="es")
    mum = phone(family.parent, "/parents/family")
    button(mum, "Connect a device for Abuela").tap()
    field(mum, "Far away").tap()
    button(mum, "Write it anyway").tap()
    message, address = field(mum, "Message to send").input_value().split("\n")
    assert message == say("invite-message", name="Abuela")
    assert address.endswith("&lang=es")

    path = address[address.index("/join") :]
    abuela = phone(server, path, secure=True, service_workers="block", **SMALL)
    check(abuela, heading(abuela, say("join-question", name="Abuela")))
    button(abuela, say("join-yes")).tap()
    abuela.wait_for_url("**/games/*")
    game = abuela.url.rpartition("/")[2]

    link(abuela, say("app-home")).tap()
    link(abuela, say("cheers-open")).tap()
    hello = abuela.get_by_role("region", name=say("cheers-occasions-hello"))
    check(abuela, hello)
    button(hello, say("cheers-record")).tap()
    check(abuela, button(abuela, say("cheers-start")))
    button(abuela, say("cheers-start")).tap()
    check(abuela, button(abuela, say("cheers-stop")))
    check(abuela, button(abuela, say("cheers-keep")))  # it stops by itself
    button(abuela, say("cheers-keep")).tap()
    check(abuela, button(hello, say("cheers-listen")))

    [clip] = family.child.ok("get", "/clips")["results"]
    with wave.open(BytesIO(family.child.get(f"/clips/{clip['id']}/sound").content)) as file:
        seconds = file.getnframes() / file.getframerate()
        assert max(memoryview(file.readframes(file.getnframes())).cast("h")) > 10_000
    assert 0 < seconds <= 5

    abuela.go_back()
    abuela.locator(f"a[href$='{game}']").first.tap()
    ada.locator(f"a[href$='{game}']").first.tap()
    ada.wait_for_function("() => played.length")
    assert ada.evaluate("played") == [pytest.approx(seconds, abs=0.06)]
    assert ada.evaluate("document.documentElement.lang") == "en-GB"
    first = family.child.view(game)["turn"]
    for seat in (first, 1 - first):
        if seat == 0:
            with abuela.expect_response("**/moves") as reply:
                abuela.locator("[data-ends=draw][aria-disabled=false]").tap()
            assert reply.value.ok
        else:
            Table(ada).draw()
    assert len(ada.evaluate("played")) == 1, "hello is said once"


def test_cheers_come_in_the_recap_with_a_sticker_and_at_the_end(server, family, phone):
    grandpa, child = family.relative, family.child
    lengths = {"my_move": 0.2, "sticker": 0.3, "good_game": 0.4}
    for occasion, seconds in lengths.items():
        record(grandpa, occasion, wav(seconds))
    record(family.parent, "hello", wav(0.9))  # she is not in this game
    game = server.arrange([grandpa, child], rack="g1 g2 g3 y9", racks=["r1 r2 r3"])
    grandpa.move(game, "play", "g1 g2 g3")

    ada = phone(child, script=EARS)
    ada.locator(f"a[href$='{game}']").first.tap()
    expect_played(ada, [0.2])
    table = Table(ada)
    table.wait_for_turn()
    for _ in range(2):
        grandpa.ok("post", f"/games/{game}/stickers", sticker="heart")
    expect_played(ada, [0.2, 0.3])
    table.play("g1 g2 g3, r1 r2 r3")
    expect_played(ada, [0.2, 0.3, 0.4])


def test_a_parent_manages_a_cheer_and_a_relative_learns_why_he_cannot_record(family, phone):
    record(family.relative, "well_done", wav(0.3))
    mum = phone(family.parent, f"/parents/players/{family.relative.id}", script=EARS, **SMALL)
    button(mum, "Listen").tap()
    expect_played(mum, [0.3])
    switch(mum, "When the child lays tiles").tap()
    expect(switch(mum, "When the child lays tiles")).not_to_be_checked()
    check(mum, button(mum, "Listen"))
    assert family.child.ok("get", "/clips")["results"] == []

    grandpa = phone(family.relative, "/me/cheers", **SMALL)
    check(grandpa, grandpa.get_by_text("A parent has switched this one off."))
    expect(grandpa.get_by_role("alert")).to_contain_text("only at an HTTPS address")
    button(mum, "Delete").tap()
    button(mum.get_by_role("dialog"), "Delete").tap()
    expect(mum.get_by_text("Grandpa has recorded none.")).to_be_visible()
    expect(button(grandpa, "Listen")).to_have_count(0)

    page = phone(family.relative, "/me/cheers", secure=True, service_workers="block", **SMALL)
    page.evaluate(REFUSE_MICROPHONE)
    button(page, "Record").first.tap()
    button(page, "Start recording").tap()
    check(page, page.get_by_text("The microphone is not allowed for this site."))


def test_a_language_without_clips_is_read_by_a_voice_on_the_device(family, phone):
    family.change(family.child, language="es")
    page = phone(family.child, "/me", script=DEVICE_VOICES, **SMALL)
    advice = page.get_by_text(words("es", "me-no-voice"))
    check(page, advice)
    page.evaluate("install({ voiceURI: 'Paulina', lang: 'es_MX', localService: true })")
    expect(advice).to_be_hidden()
    page.locator("header [data-guide]").tap()
    page.wait_for_function("() => spoken.length")
    assert page.evaluate("spoken.at(-1)") == ["es-MX", words("es", "me-purpose")]


def test_an_opponent_on_the_same_tablet_hears_nothing_of_tiles_that_are_tried(sit, family):
    family.share(family.child, family.relative)
    family.change(family.child, read_aloud=True)
    table = sit("r7 r8 r9 b2 g2 y2", others=[family.relative])
    record_speech(table.page)
    table.page.evaluate(NOTES)
    for tiles, shown in [("r7 b2 r9", "Your turn"), ("r7 r8 r9", "tick"), ("b2 g2 y2", "tick")]:
        table.tap(tiles)
        expect(table.prompt).to_contain_text(shown)
        table.page.wait_for_function("(note) => notes.includes(note)", arg=PLACE)
        assert set(table.page.evaluate("notes")) <= {LIFT, PLACE}
        table.button("Say it again").tap()
        if shown != "tick":
            table.done_button.tap()
            expect(table.prompt).to_contain_text("Use one colour")
        table.button("Start over").tap()
        table.page.evaluate("notes = []")
    table.draw()
    table.page.wait_for_function("() => heard.includes('You took a new tile.')")
    spoken = {words for words in heard(table.page) if not words.startswith("Pass it")}
    assert spoken - turn_prompts() == {"You took a new tile."}
