import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { queue } from './queue';

const recordings = import.meta.glob('../../../../tests/golden/browser/**/*.json', {
  eager: true,
  import: 'default',
});
const sources = import.meta.glob(['/src/**/*.ts', '!**/*.test.ts'], {
  eager: true,
  import: 'default',
  query: '?raw',
});

// A kind that is renamed would leave what a family has stored unsent, or count it as done.
test('the kinds of write are exactly those that the golden files hold', async () => {
  const define = vi.spyOn(queue, 'define');
  for (const [path, text] of Object.entries(sources)) {
    if (text.includes('queue.define')) await import(/* @vite-ignore */ path);
  }
  const rows = Object.values(recordings).flatMap(({ indexedDB }) => indexedDB?.queue ?? []);
  expect(new Set(rows.map(({ kind }) => kind))).toEqual(
    new Set(define.mock.calls.map(([kind]) => kind)),
  );
});
