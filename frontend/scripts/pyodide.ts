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
import { loadPyodide } from 'pyodide';
import type { Plugin } from 'vite';

const STDLIB = 'python_stdlib.zip';
const UNCHANGED = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'pyodide-lock.json'];

const modules = join(import.meta.dirname, '../node_modules');
const { version } = JSON.parse(readFileSync(join(modules, 'pyodide/package.json'), 'utf8'));
/** Browsers keep these files for good, so other contents need another name. */
const edition = `${version}-compiled`;
const folder = `/pyodide/${edition}/`;
const packed = join(modules, '.cache', `pyodide-${edition}`);

/** This takes seconds, so it is done once for each version. */
async function pack(): Promise<void> {
  const unfinished = `${packed}.part`;
  mkdirSync(unfinished, { recursive: true });
  for (const name of UNCHANGED) {
    const bytes = readFileSync(join(modules, 'pyodide', name));
    writeFileSync(join(unfinished, name), bytes);
    writeFileSync(join(unfinished, `${name}.gz`), gzipSync(bytes));
  }
  const python = await loadPyodide();
  python.runPython(readFileSync(join(import.meta.dirname, 'compile_stdlib.py'), 'utf8'));
  writeFileSync(join(unfinished, STDLIB), python.FS.readFile('/compiled.zip'));
  renameSync(unfinished, packed);
}

const sizeOf = (name: string) => statSync(join(packed, name), { throwIfNoEntry: false })?.size;

export const pyodide = (): Plugin => ({
  name: 'pyodide',
  async config() {
    if (!existsSync(packed)) await pack();
    const files = [...UNCHANGED, STDLIB].map((name) => ({
      path: folder + name,
      bytes: sizeOf(name),
      compressed: sizeOf(`${name}.gz`) ?? sizeOf(name),
    }));
    return { define: { PYODIDE: JSON.stringify({ folder, files }) } };
  },
  writeBundle: ({ dir = '' }) => cpSync(packed, join(dir, folder), { recursive: true }),
});
