/** The two ways in which a call fails. */

interface ProblemDocument {
  code: string;
  detail: string;
  errors: Record<string, string[]>;
  tiles: string[];
  melds: number[];
  setting: string;
}

/** The server's refusal, from its RFC 9457 problem document. */
export class Problem extends Error {
  readonly status: number;
  readonly code: string;
  /** For a malformed request: the messages for each field. */
  readonly errors: Record<string, string[]>;
  /** For a broken rule: the tiles at fault, and indexes into the table that was sent. */
  readonly tiles: string[];
  readonly melds: number[];
  /** For a half-configured server: the setting that is wrong. */
  readonly setting?: string;

  constructor(status: number, body: unknown) {
    const document: Partial<ProblemDocument> = typeof body === 'object' && body ? body : {};
    super(document.detail ?? `HTTP ${status}`);
    this.status = status;
    this.code = document.code ?? 'error';
    this.errors = document.errors ?? {};
    this.tiles = document.tiles ?? [];
    this.melds = document.melds ?? [];
    this.setting = document.setting;
  }
}

/** No answer came. The request may or may not have arrived. */
export class Unreachable extends Error {
  constructor(cause: unknown) {
    super('The server did not answer.', { cause });
  }
}

/** For calls that are only a courtesy: a failed call gives null, and a bug still throws. */
export function ignoreApiError(error: unknown): null {
  if (error instanceof Problem || error instanceof Unreachable) return null;
  throw error;
}

/** For a deletion: what is gone already, as after a lost reply, counts as deleted. */
export function ignoreGone(error: unknown): void {
  if (!(error instanceof Problem && error.code === 'not_found')) throw error;
}

/** Whether the same request may yet be taken, so that it should stay queued. */
export const isRetryable = ({ status, code }: Problem): boolean =>
  status >= 500 || status === 429 || code === 'csrf_failed';

/** For queued work: what the server has refused for good is done with, and gives null. */
export function ignoreRefusal(error: unknown): null {
  if (error instanceof Problem && !isRetryable(error)) return null;
  throw error;
}
