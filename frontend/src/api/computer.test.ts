import { expect, test, vi } from 'vitest';
import { api } from './client';
import { isBack } from './computer';

test.each([
  [200, { last_restore: { at: 'before' } }, false],
  [200, { last_restore: { at: 'just now' } }, true],
  [403, { code: 'not_authenticated' }, true],
  [500, { code: 'server_error' }, false],
  [503, { code: 'unavailable' }, false],
])('after a restore, %i with %j means that the server is back: %s', async (status, body, back) => {
  const type = status === 200 ? 'application/json' : 'application/problem+json';
  vi.spyOn(api, 'GET').mockResolvedValue({
    [status === 200 ? 'data' : 'error']: body,
    response: new Response(null, { status, headers: { 'Content-Type': type } }),
  });
  expect(await isBack('before')).toBe(back);
});
