/** One game as one player sees it, kept up to date, and kept on the device for when it cannot be. */

import { fetchEvents, fetchGame, reportSeen } from '../api/games';
import { Problem, ignoreApiError, Unreachable } from '../api/problems';
import type { GameEvent, Move, View } from '../api/types';
import { inbox } from './inbox.svelte';
import { missedRefusal, outbox } from './outbox.svelte';
import { session } from './session.svelte';
import { socket } from './socket.svelte';
import { storedForPlayer, type StoredValue } from '../storage/stored';

/** A view, with the latest of the events that led to it. */
export interface Known {
  view: View;
  events: GameEvent[];
}

export interface Listener {
  changed(known: Known): void;
  refused(problem: Problem): void;
}

/** Enough to reach back to the player's own last move, round the largest table. */
const RECENT_EVENTS = 8;
const LOOKING_MS = 20_000;
const RETRY_MS = 3000;

export class LiveGame {
  /** Whether the last request went unanswered. */
  offline = $state(false);
  missing = $state(false);

  readonly #id: string;
  readonly #player: string;
  readonly #listener: Listener;
  readonly #stored: StoredValue<Known>;
  #known: Known | null;
  #work: Promise<unknown> = Promise.resolve();
  #refreshDue = false;
  #closed = false;
  /** The version that a move has led to, for as long as it is not yet shown. */
  #landing = $state<number | null>(null);

  constructor(id: string, player: string, listener: Listener) {
    this.#id = id;
    this.#player = player;
    this.#listener = listener;
    this.#stored = storedForPlayer(player, `game:${id}`);
    this.#known = this.#stored.read();
  }

  /** Whether a move of this player's is on its way. */
  get sending(): boolean {
    return outbox.holds(this.#id) || this.#landing !== null;
  }

  /** Follows the game until the returned function is called. */
  open(): () => void {
    if (this.#known) this.#listener.changed(this.#known);
    const missed = missedRefusal(this.#player, this.#id);
    const code = missed.read();
    missed.remove();
    if (code) this.#listener.refused(new Problem(409, { code }));

    const stopReceiving = outbox.receive(this.#id, this.#receive);
    const unsubscribe = socket.subscribe({
      fetch: this.refresh,
      push: (push) => {
        if (push.type === 'game' && push.game.id === this.#id) this.#heardOf(push.game.version);
      },
    });
    const heartbeat = setInterval(() => document.hidden || this.#beat(), LOOKING_MS);
    const retry = setInterval(() => this.offline && this.refresh(), RETRY_MS);
    document.addEventListener('visibilitychange', this.#report);
    return () => {
      this.#closed = true;
      stopReceiving();
      unsubscribe();
      clearInterval(heartbeat);
      clearInterval(retry);
      document.removeEventListener('visibilitychange', this.#report);
      void this.#report();
    };
  }

  play(version: number, move: Move): void {
    outbox.post(this.#id, version, move);
  }

  /** Notes that the player has been shown the game up to `version`. */
  saw(version: number): void {
    if (!this.#known || this.#known.view.you === null) return;
    this.#remember({ ...this.#known, view: { ...this.#known.view, seen: version } });
    void this.#report();
  }

  /** However often this is called, at most one fetch runs and one waits. */
  refresh = (): void => {
    if (this.#refreshDue) return;
    this.#refreshDue = true;
    void this.#inOrder(async () => {
      this.#refreshDue = false;
      await this.#adopt(await fetchGame(this.#id));
    });
  };

  #heardOf(version: number): void {
    void this.#inOrder(() => version > (this.#known?.view.version ?? 0) && this.refresh());
  }

  #receive = (outcome: View | Problem | null): void => {
    if (outcome instanceof Problem) {
      this.#listener.refused(outcome);
      this.refresh();
    } else if (outcome) {
      // A quick bot's answer to the move may be known before the server's own.
      const isNews = () => outcome.version > (this.#known?.view.version ?? 0);
      if (isNews()) this.#landing = outcome.version;
      void this.#inOrder(() => isNews() && this.#adopt(outcome));
    } else {
      this.offline = true;
    }
  };

  #inOrder(task: () => unknown): Promise<unknown> {
    this.#work = this.#work.then(task).catch((error: unknown) => {
      this.missing = error instanceof Problem && error.status === 404;
      this.offline = !this.missing;
      if (this.missing) this.#stored.remove();
      else this.#useInboxView();
      if (!(error instanceof Problem || error instanceof Unreachable)) reportError(error);
    });
    return this.#work;
  }

  /** The inbox may have heard of moves since. It has no rack, but only one's own move alters that. */
  #useInboxView(): void {
    const own = this.#known?.view;
    const later = inbox.games?.find(({ id }) => id === this.#id);
    if (this.#closed || !own?.rack || !later || later.version <= own.version) return;
    const seat = later.seats[own.you ?? -1];
    if (seat?.player !== this.#player || seat.tiles !== own.rack.length) return;
    this.#remember({
      view: { ...later, you: own.you, rack: own.rack, seen: own.seen },
      events: [],
    });
    if (this.#known) this.#listener.changed(this.#known);
  }

  async #adopt(view: View): Promise<void> {
    // Another tab may have handed the device on, and this rack is then someone else's.
    const owner = view.you === null ? this.#player : view.seats[view.you]?.player;
    if (owner !== this.#player) return session.refresh();

    const seen = view.seen === null ? null : Math.max(view.seen, this.#known?.view.seen ?? 0);
    const needed = Math.max(0, Math.min(seen ?? Infinity, view.version - RECENT_EVENTS));
    const held = this.#known?.events.filter((event) => event.version > needed) ?? [];
    const after = held.at(-1)?.version ?? needed;
    const news = after < view.version ? await fetchEvents(this.#id, after) : [];
    if (this.#closed) return;
    const events = [...held, ...news].filter((event) => event.version <= view.version);
    const known = { view: { ...view, seen }, events };
    this.offline = false;
    this.#remember(known);
    this.#listener.changed(known);
    if (view.version >= (this.#landing ?? 0)) this.#landing = null;
  }

  #remember(known: Known): void {
    this.#known = known;
    if (session.player?.id !== this.#player) return;
    if (known.view.status === 'playing') this.#stored.write(known);
    else this.#stored.remove();
  }

  /** Holds back notifications while the player looks. Answers with the game's latest version. */
  #report = async (): Promise<number> => {
    const seen = this.#known?.view.seen;
    if (seen == null || session.player?.id !== this.#player) return 0;
    const looking = !document.hidden && !this.#closed;
    const { version = 0 } = (await reportSeen(this.#id, seen, looking).catch(ignoreApiError)) ?? {};
    if (!this.#closed) this.#heardOf(version);
    return version;
  };

  /** A move that only the heartbeat tells of means that the socket has died without a word. */
  async #beat(): Promise<void> {
    if ((await this.#report()) > (this.#known?.view.version ?? 0) && !this.#closed)
      socket.reconnect();
  }
}
