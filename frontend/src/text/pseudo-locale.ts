/** A browser set to this language gets marked, longer English, which shows up text that is not from the catalogue and layouts that a translation would break. */
export const PSEUDO_LOCALE = 'en-XA';

const PLAIN = 'aeiouyAEIOUY';
const MARKED = 'áéíóúýÁÉÍÓÚÝ';

/** Marks every vowel, and makes each word 40% longer, counting its space. */
export const pseudo = (text: string): string =>
  text.replace(/[a-z]+/gi, (word) => {
    const marked = [...word].map((letter) => MARKED[PLAIN.indexOf(letter)] ?? letter).join('');
    return marked + 'ñ'.repeat(Math.round((word.length + 1) * 0.4));
  });
