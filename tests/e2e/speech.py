"""The browsers that run the tests have no voices, so this stands in for the loudspeaker."""

_RECORD_SPEECH = """() => {
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = (words) => { if (words.text) heard.push(words.text); words.onend?.(); };
  // Without a voice, the app would spend its first second waiting for one.
  speechSynthesis.getVoices = () => [{ name: 'A', voiceURI: 'a', lang: 'en', localService: true }];
  speechSynthesis.dispatchEvent(new Event('voiceschanged'));
}"""


def record_speech(page):
    """From now until the next page load, notes each sentence that is read aloud, for `heard`."""
    page.evaluate(_RECORD_SPEECH)
    page.evaluate("heard = []")  # a sentence may have been waiting for the voice


def heard(page):
    return page.evaluate("heard")
