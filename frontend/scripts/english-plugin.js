// Makes each module import the English files whose messages it uses. The bundler then splits the
// words as it splits the code, and the first screen does not fetch the dashboard's.

import { readFileSync } from 'node:fs';
import { ENGLISH, messagesOf, usedIn } from './messages.js';

/** @returns {import('vite').Plugin} */
export function english() {
  let messages = messagesOf(ENGLISH);
  return {
    name: 'english',
    enforce: 'post',
    watchChange(path) {
      if (path.endsWith('.ftl')) messages = messagesOf(ENGLISH);
    },
    load: {
      filter: { id: /\.ftl$/ },
      handler(path) {
        const source = readFileSync(path, 'utf8').replace(/^#.*\n/gm, '');
        return `import { addEnglish } from '../catalogue'; addEnglish(${JSON.stringify(source)});`;
      },
    },
    transform: {
      filter: { id: /frontend\/src\/.*\.(ts|svelte)$/ },
      handler(code) {
        const files = new Set(usedIn(code, messages).map(({ file }) => file));
        const imports = [...files].map((file) => `\nimport '/${file}';`);
        return { code: code + imports.join(''), map: null };
      },
    },
  };
}
