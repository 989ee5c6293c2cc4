/** Reading aloud, with the browser's own voices. */

export const canSpeak = 'speechSynthesis' in globalThis;

/** Some voices send their text to a server, so one that lives on the device comes first. */
function voiceFor(language: string): SpeechSynthesisVoice | null {
  const local = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const speaking = (prefix: string) => local.find((voice) => voice.lang.startsWith(prefix));
  return speaking(language) ?? speaking(language.slice(0, 2)) ?? null;
}

/** Says `text`, in place of whatever was being said. */
export function speak(text: string): void {
  if (!canSpeak) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = document.documentElement.lang;
  utterance.voice = voiceFor(utterance.lang);
  utterance.rate = 0.95;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
