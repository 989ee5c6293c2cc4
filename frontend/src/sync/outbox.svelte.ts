/**
 * Moves on their way to the server. Each is written to the device with its idempotency key before
 * it is sent, and sent again until the server answers, so it counts once whatever the network does.
 */

import { api, unwrap } from '../api/client';
import { Problem, ignoreApiError } from '../api/problems';
import type { Move, View } from '../api/types';
import { socket } from './socket.svelte';
import { storedForPlayer } from '../storage/stored';

interface QueuedMove {
  game: string;
  key: string;
  move: Move & { version: number };
}

/** Hears how a game's move ended: in a new view, a refusal, or null for no answer yet. */
export type Recipient = (outcome: View | Problem | null) => void;

const RETRY_MS = 3000;

const queueOf = (player: string) => storedForPlayer<QueuedMove[]>(player, 'outbox');

/** The code of a refusal that came while its game was not on screen. */
export const missedRefusal = (player: string, game: string) =>
  storedForPlayer<string>(player, `refused:${game}`);

/** `crypto.randomUUID` is missing over plain HTTP. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Whether the same move may yet be taken, so that it should stay queued. */
const isRetryable = ({ status, code }: Problem): boolean =>
  status >= 500 || status === 429 || code === 'csrf_failed';

class Outbox {
  #player: string | null = null;
  #queue = $state.raw<QueuedMove[]>([]);
  #recipients: Record<string, Recipient | undefined> = {};
  #inFlight: string[] = [];

  /** Delivers this player's moves, on whichever screen, until the returned function is called. */
  deliverFor(player: string): () => void {
    this.#player = player;
    this.#queue = queueOf(player).read() ?? [];
    const unsubscribe = socket.subscribe({ fetch: this.#sendAll });
    const timer = setInterval(this.#sendAll, RETRY_MS);
    return () => {
      unsubscribe();
      clearInterval(timer);
      this.#player = null;
    };
  }

  holds(game: string): boolean {
    return this.#queue.some((queued) => queued.game === game);
  }

  /** Queues a move, unless one is already waiting for that game. */
  post(game: string, version: number, move: Move): void {
    if (!this.#player || this.holds(game)) return;
    const queued = { game, key: newKey(), move: { ...move, version } };
    this.#replace(this.#player, game, [queued]);
    void this.#send(queued);
  }

  receive(game: string, recipient: Recipient): () => void {
    this.#recipients[game] = recipient;
    return () => {
      if (this.#recipients[game] === recipient) this.#recipients[game] = undefined;
    };
  }

  #sendAll = (): void => {
    for (const queued of this.#queue) void this.#send(queued);
  };

  async #send({ game, key, move }: QueuedMove): Promise<void> {
    const player = this.#player;
    if (!player || this.#inFlight.includes(key)) return;
    this.#inFlight.push(key);
    const outcome = await unwrap(
      api.POST('/api/v1/games/{id}/moves', {
        params: { path: { id: game }, header: { 'Idempotency-Key': key } },
        body: move,
      }),
    ).catch((error: unknown) =>
      error instanceof Problem && !isRetryable(error) ? error : ignoreApiError(error),
    );
    this.#inFlight = this.#inFlight.filter((other) => other !== key);
    // Whoever has the device now must not get this answer. Its owner will ask again.
    if (player !== this.#player) return;

    if (outcome) this.#replace(player, game, []);
    const recipient = this.#recipients[game];
    if (recipient) recipient(outcome);
    else if (outcome instanceof Problem) missedRefusal(player, game).write(outcome.code);
  }

  /** Starts from what is stored, since another tab may have queued a move of its own. */
  #replace(player: string, game: string, queue: QueuedMove[]): void {
    const stored = queueOf(player);
    const others = (stored.read() ?? this.#queue).filter((queued) => queued.game !== game);
    this.#queue = [...others, ...queue];
    stored.write(this.#queue);
  }
}

export const outbox = new Outbox();
