import { afterEach, expect, test, vi } from 'vitest';
import { fetchInTime } from './network.svelte';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ['games', true],
  ['computer', true],
  ['computer/backup', false],
  ['computer/restore', false],
  ['computer/restore-file', false],
  ['computer/sharing', false],
])('after a minute without an answer, %s has been given up: %s', (route, givenUp) => {
  vi.useFakeTimers();
  const fetch = vi.fn(() => new Promise(() => {}));
  vi.stubGlobal('fetch', fetch);
  void fetchInTime(new Request(`http://localhost/api/v1/${route}`));
  vi.advanceTimersByTime(60_000);
  expect(fetch.mock.calls[0][1].signal.aborted).toBe(givenUp);
});
