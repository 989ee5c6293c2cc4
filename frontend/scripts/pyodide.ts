/** Puts Pyodide beside the built app, outside the bundle and the service worker's precache. */

import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
];

const modules = join(import.meta.dirname, '../node_modules');
const { version } = JSON.parse(readFileSync(join(modules, 'pyodide/package.json'), 'utf8'));
const folder = `/pyodide/${version}/`;
const packed = join(modules, '.cache', `pyodide-${version}`);

/** Compressing takes seconds, so it is done once for each version. */
function pack(): void {
  const unfinished = `${packed}.part`;
  mkdirSync(unfinished, { recursive: true });
  for (const name of FILES) {
    const bytes = readFileSync(join(modules, 'pyodide', name));
    writeFileSync(join(unfinished, name), bytes);
    if (!name.endsWith('.zip')) writeFileSync(join(unfinished, `${name}.gz`), gzipSync(bytes));
  }
  renameSync(unfinished, packed);
}

const sizeOf = (name: string) => statSync(join(packed, name), { throwIfNoEntry: false })?.size;

export const pyodide = (): Plugin => ({
  name: 'pyodide',
  config() {
    if (!existsSync(packed)) pack();
    const files = FILES.map((name) => ({
      path: folder + name,
      bytes: sizeOf(name),
      compressed: sizeOf(`${name}.gz`) ?? sizeOf(name),
    }));
    return { define: { PYODIDE: JSON.stringify({ folder, files }) } };
  },
  writeBundle: ({ dir = '' }) => cpSync(packed, join(dir, folder), { recursive: true }),
});
