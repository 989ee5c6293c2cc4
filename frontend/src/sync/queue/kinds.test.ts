import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { queue } from './queue';

const recordings = import.meta.glob('../../../../tests/golden/browser/**/*.json', {
  eager: true,
  import: 'default',
});

// A kind that is renamed would leave what a family has stored unsent, or count it as done.
test('the kinds of write are exactly those that the golden files hold', async () => {
  const define = vi.spyOn(queue, 'define');
  vi.stubGlobal('location', new URL('http://localhost/'));
  const modules = import.meta.glob(['../{game,progress,session}/*.ts', '!**/*.test.ts']);
  await Promise.all(Object.values(modules).map((load) => load()));
  const rows = Object.values(recordings).flatMap(({ indexedDB }) => indexedDB?.queue ?? []);
  expect(new Set(rows.map(({ kind }) => kind))).toEqual(
    new Set(define.mock.calls.map(([kind]) => kind)),
  );
});
