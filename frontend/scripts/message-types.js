// Writes each message's id and variables as a type, so that svelte-check finds a wrong call of `t`.

import { writeFileSync } from 'node:fs';
import { ENGLISH, messagesOf } from './messages.js';

const members = messagesOf(ENGLISH).map(
  ({ id, variables }) =>
    `  '${id}': ${variables.map((name) => `'${name}'`).join(' | ') || 'never'};\n`,
);

writeFileSync('src/text/messages.ts', `export interface Messages {\n${members.join('')}}\n`);
