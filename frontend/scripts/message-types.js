// Writes each message's id and variables as a type, so that svelte-check finds a wrong call of `t`.

import { parse, Visitor } from '@fluent/syntax';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const FOLDER = 'src/text/en-GB';

class Variables extends Visitor {
  names = new Set();

  visitVariableReference({ id }) {
    this.names.add(`'${id.name}'`);
  }
}

const members = readdirSync(FOLDER).flatMap((file) =>
  parse(readFileSync(`${FOLDER}/${file}`, 'utf8'), {}).body.flatMap((entry) => {
    if (entry.type === 'Junk') throw new SyntaxError(`${FOLDER}/${file}: ${entry.content}`);
    if (entry.type !== 'Message') return [];
    const variables = new Variables();
    variables.visit(entry);
    return `  '${entry.id.name}': ${[...variables.names].join(' | ') || 'never'};\n`;
  }),
);

writeFileSync('src/text/messages.ts', `export interface Messages {\n${members.join('')}}\n`);
