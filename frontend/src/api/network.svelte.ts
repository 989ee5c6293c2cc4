/** Requests on a network that hangs instead of failing. */

import { ignoreApiError } from './problems';

/** After this long, the screen says that the server is not answering. */
export const SLOW_MS = 3000;
/** After this long, a request is given up, so that it can be sent again. */
const TIMEOUT_MS = 10_000;
/** Never given up: these are sent at the server's own computer, where a wait is work under way. */
const LONG_WORK = /\/api\/v1\/computer\/(backup|restore|sharing)/;

let overdue = $state(0);

export const network = {
  /** Whether some request has gone unanswered for a few seconds. */
  get slow(): boolean {
    return overdue > 0;
  },
};

export async function fetchInTime(request: Request): Promise<Response> {
  // Safari 15 has no `AbortSignal.timeout`. The timer runs on, to cover the body too.
  const timeout = new AbortController();
  const giveUp = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  if (LONG_WORK.test(request.url)) clearTimeout(giveUp);
  let late = false;
  const timer = setTimeout(() => {
    late = true;
    overdue += 1;
  }, SLOW_MS);
  try {
    const response = await fetch(request, { signal: timeout.signal });
    // A download takes as long as it takes.
    if (response.headers.has('Content-Disposition')) clearTimeout(giveUp);
    return response;
  } finally {
    clearTimeout(timer);
    if (late) overdue -= 1;
  }
}

/** For a call that a child is waiting on, and that the app can do without. Null if it fails or is slow. */
export const ifQuick = <Data>(call: Promise<Data>): Promise<Data | null> =>
  Promise.race([
    call.catch(ignoreApiError),
    new Promise<null>((resolve) => setTimeout(resolve, SLOW_MS, null)),
  ]);
