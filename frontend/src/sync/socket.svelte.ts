/** The device's one socket. A push is only a shortcut, so subscribers are also told when to fetch. */

import type { Sticker, View } from '../api/types';
import { session } from './session.svelte';

/** A game's view here is the seatless one: it has no rack. */
export type Push = { type: 'game'; game: View } | ({ type: 'sticker'; game: string } & Sticker);

export interface Subscriber {
  /** Called at once, and again whenever a push may have been missed. */
  fetch(): void;
  push?(message: Push): void;
}

const SIGNED_OUT = 4401;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;

class Socket {
  /** False from when the connection drops until it is back. */
  connected = $state(true);

  #subscribers: Subscriber[] = [];
  #connection: WebSocket | null = null;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** Returns the way to unsubscribe, so an `$effect` can return it. */
  subscribe(subscriber: Subscriber): () => void {
    this.#subscribers = [...this.#subscribers, subscriber];
    // Outside the caller's effect, which must not come to depend on what `fetch` reads.
    queueMicrotask(() => this.#subscribers.includes(subscriber) && subscriber.fetch());
    return () => (this.#subscribers = this.#subscribers.filter((other) => other !== subscriber));
  }

  /** Keeps the connection open until the returned function is called. */
  connect(): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('online', this.reconnect, { signal });
    addEventListener('offline', this.#wake, { signal });
    addEventListener('focus', this.#wake, { signal });
    document.addEventListener('visibilitychange', this.#wake, { signal });
    this.reconnect();
    return () => {
      listening.abort();
      this.#close();
    };
  }

  /** Starts a new connection. The old one may look open although the network under it has gone. */
  reconnect = (): void => {
    this.#close();
    const connection = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws/v1/updates`);
    this.#connection = connection;
    connection.onopen = () => {
      this.connected = true;
      this.#failures = 0;
      this.#fetchAll();
    };
    connection.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as Push;
      for (const subscriber of this.#subscribers) subscriber.push?.(message);
    };
    connection.onclose = ({ code }) => {
      this.connected = false;
      // Where a proxy lets no socket through, each failed attempt is a turn of polling.
      if (code === SIGNED_OUT) void session.refresh();
      else this.#fetchAll();
      const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
      this.#retry = setTimeout(this.reconnect, wait * (0.75 + Math.random() / 2));
    };
  };

  #wake = (): void => {
    if (document.hidden) return;
    if (this.#connection?.readyState === WebSocket.CLOSED) this.reconnect();
    else this.#fetchAll();
  };

  #fetchAll(): void {
    void session.refresh();
    for (const subscriber of this.#subscribers) subscriber.fetch();
  }

  #close(): void {
    clearTimeout(this.#retry);
    if (!this.#connection) return;
    this.#connection.onopen = this.#connection.onmessage = this.#connection.onclose = null;
    this.#connection.close();
    this.#connection = null;
  }
}

export const socket = new Socket();
