/** From a microphone's samples to a WAV file, the one form that every phone can play. */

const QUIETEST_VOICE = 0.01;
const LOUDEST = 0.9;
/** What is softer than this share of the peak, at either end, is the pause around the words. */
const PAUSE = 0.05;
const MARGIN_S = 0.15;

/** The words alone, at an even loudness. Null if nothing was said. */
export function tidied(samples: Float32Array, rate: number): Float32Array | null {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (peak < QUIETEST_VOICE) return null;
  const isWord = (sample: number) => Math.abs(sample) > peak * PAUSE;
  const margin = Math.round(MARGIN_S * rate);
  const from = Math.max(0, samples.findIndex(isWord) - margin);
  const words = samples.subarray(from, samples.findLastIndex(isWord) + margin);
  return words.map((sample) => (sample * LOUDEST) / peak);
}

/** Mono, 16 bits. Every phone is little-endian, as the format is. */
export function wavOf(samples: Float32Array, rate: number): Blob {
  const data = Int16Array.from(samples, (sample) => sample * 0x7fff);
  const long = (...numbers: number[]) => Uint32Array.from(numbers);
  const short = (...numbers: number[]) => Uint16Array.from(numbers);
  const format = [long(16), short(1, 1), long(rate, rate * 2), short(2, 16)];
  const header = ['RIFF', long(36 + data.byteLength), 'WAVEfmt ', ...format];
  return new Blob([...header, 'data', long(data.byteLength), data], { type: 'audio/wav' });
}
