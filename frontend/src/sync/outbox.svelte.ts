/**
 * Moves on their way to the server. Each is written to the device with its idempotency key before
 * it is sent, and sent again until the server answers, so it counts once whatever the network does.
 */

import { answer, api } from '../api/client';
import { Problem, shrug } from '../api/problems';
import type { Move, View } from '../api/types';
import { socket } from './socket.svelte';
import { keptFor } from './storage';

interface Parcel {
  game: string;
  key: string;
  move: Move & { version: number };
}

/** Hears how a game's move ended: in a new view, a refusal, or null for no answer yet. */
export type Recipient = (outcome: View | Problem | null) => void;

const RETRY_MS = 3000;

const parcelsOf = (player: string) => keptFor<Parcel[]>(player, 'outbox');

/** The code of a refusal that came while its game was not on screen. */
export const missedRefusal = (player: string, game: string) =>
  keptFor<string>(player, `refused:${game}`);

/** `crypto.randomUUID` is missing over plain HTTP. */
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Whether the same move may yet be taken, so that it should stay queued. */
const mayPass = ({ status, code }: Problem): boolean =>
  status >= 500 || status === 429 || code === 'csrf_failed';

class Outbox {
  #player: string | null = null;
  #parcels = $state.raw<Parcel[]>([]);
  #recipients: Record<string, Recipient | undefined> = {};
  #inFlight: string[] = [];

  /** Delivers this player's moves, on whichever screen, until the returned function is called. */
  deliverFor(player: string): () => void {
    this.#player = player;
    this.#parcels = parcelsOf(player).read() ?? [];
    const unsubscribe = socket.subscribe({ fetch: this.#sendAll });
    const timer = setInterval(this.#sendAll, RETRY_MS);
    return () => {
      unsubscribe();
      clearInterval(timer);
      this.#player = null;
    };
  }

  holds(game: string): boolean {
    return this.#parcels.some((parcel) => parcel.game === game);
  }

  /** Queues a move, unless one is already waiting for that game. */
  post(game: string, version: number, move: Move): void {
    if (!this.#player || this.holds(game)) return;
    const parcel = { game, key: newKey(), move: { ...move, version } };
    this.#replace(this.#player, game, [parcel]);
    void this.#send(parcel);
  }

  receive(game: string, recipient: Recipient): () => void {
    this.#recipients[game] = recipient;
    return () => {
      if (this.#recipients[game] === recipient) this.#recipients[game] = undefined;
    };
  }

  #sendAll = (): void => {
    for (const parcel of this.#parcels) void this.#send(parcel);
  };

  async #send({ game, key, move }: Parcel): Promise<void> {
    const player = this.#player;
    if (!player || this.#inFlight.includes(key)) return;
    this.#inFlight.push(key);
    const outcome = await answer(
      api.POST('/api/v1/games/{id}/moves', {
        params: { path: { id: game }, header: { 'Idempotency-Key': key } },
        body: move,
      }),
    ).catch((error: unknown) =>
      error instanceof Problem && !mayPass(error) ? error : shrug(error),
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
  #replace(player: string, game: string, parcels: Parcel[]): void {
    const kept = parcelsOf(player);
    const others = (kept.read() ?? this.#parcels).filter((parcel) => parcel.game !== game);
    this.#parcels = [...others, ...parcels];
    kept.write(this.#parcels);
  }
}

export const outbox = new Outbox();
