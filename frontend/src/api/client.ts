/** The typed API client. Wrap a call in `unwrap()` to get its data, or an error that says why not. */

import createClient from 'openapi-fetch';
import { Problem, Unreachable } from './problems';
import type { paths } from './schema';

/** A request that hangs on a bad network is given up, so that it can be sent again. */
const TIMEOUT_MS = 15_000;

const csrfToken = (): string => /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1] ?? '';

async function send(request: Request): Promise<Response> {
  if (request.method !== 'GET') request.headers.set('X-CSRFToken', csrfToken());
  return fetch(request, { signal: AbortSignal.timeout(TIMEOUT_MS) });
}

export const api = createClient<paths>({ fetch: send });

const SESSION_CODES = ['not_authenticated', 'locked', 'parents_only', 'csrf_failed'];

let onSessionChanged = (): void => {};

/** Names the one listener that hears when any answer shows that the device is signed out or locked. */
export function whenSessionChanged(listener: () => void): void {
  onSessionChanged = listener;
}

interface Reply<Data> {
  data?: Data;
  error?: unknown;
  response: Response;
}

/** The data of a call. Throws `Problem` if the server said no, `Unreachable` if it said nothing. */
export async function unwrap<Data>(call: Promise<Reply<Data>>): Promise<Data> {
  const { data, error, response } = await call.catch((cause: unknown) => {
    throw new Unreachable(cause);
  });
  if (response.ok) return data as Data;
  // These come from a proxy whose server is away.
  if ([502, 503, 504].includes(response.status)) throw new Unreachable(response.status);
  const problem = new Problem(response.status, error);
  if (SESSION_CODES.includes(problem.code)) onSessionChanged();
  throw problem;
}
