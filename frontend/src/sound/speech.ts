/** Reading aloud, with the browser's own voices. */

export const canSpeak = 'speechSynthesis' in globalThis;

const LONGEST_MS_PER_LETTER = 110;

/** Some voices send their text to a server, so one that lives on the device comes first. */
function voiceFor(language: string): SpeechSynthesisVoice | null {
  const local = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const speaking = (prefix: string) => local.find((voice) => voice.lang.startsWith(prefix));
  return speaking(language) ?? speaking(language.slice(0, 2)) ?? null;
}

let saying: Promise<unknown> = Promise.resolve();

/** Says `text`, in place of whatever was being said. */
export function speak(text: string): void {
  if (!canSpeak) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = document.documentElement.lang;
  utterance.voice = voiceFor(utterance.lang);
  utterance.rate = 0.95;
  saying = new Promise((resume) => {
    utterance.onend = utterance.onerror = resume;
    // Some browsers never say that they have finished.
    setTimeout(resume, text.length * LONGEST_MS_PER_LETTER);
  });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** Resolves once the last sentence has been heard out. */
export const speechFinished = (): Promise<unknown> => saying;

// iOS stays silent until something has been said in answer to a tap.
if (canSpeak) {
  const wake = () => speechSynthesis.speak(new SpeechSynthesisUtterance(''));
  addEventListener('click', wake, { once: true, capture: true });
}
