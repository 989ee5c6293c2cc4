/** The player's games, kept up to date on every screen, and kept on the device for when it is not. */

import { api, unwrap } from '../api/client';
import { ignoreApiError } from '../api/problems';
import type { View } from '../api/types';
import { socket } from './socket.svelte';
import { storedForPlayer } from '../storage/stored';
import { arrange, including, waitsFor } from './game-order';

const PAGE = 12;

/** Every game under way, which the server lists first, and some that are over. */
async function fetchGames(offset = 0): Promise<View[]> {
  const query = { offset, limit: PAGE };
  const { results, next } = await unwrap(api.GET('/api/v1/games', { params: { query } }));
  const more = next && results.at(-1)?.status === 'playing';
  return more ? [...results, ...(await fetchGames(offset + PAGE))] : results;
}

const showBadge = (count: number) => void navigator.setAppBadge?.(count).catch(() => {});

class Inbox {
  /** Null until something is known. */
  games = $state.raw<View[] | null>(null);
  offline = $state(false);

  #player: string | null = null;
  #fetches = 0;
  /** What was pushed during the latest fetch, and so may be missing from its answer. */
  #pushed: View[] = [];

  /** Follows this player's games until the returned function is called. */
  follow(player: string): () => void {
    this.#player = player;
    this.games = storedForPlayer<View[]>(player, 'inbox').read();
    const unsubscribe = socket.subscribe({
      fetch: this.refresh,
      push: (push) => {
        if (push.type !== 'game') return;
        this.#pushed = including(this.#pushed, push.game);
        if (this.games) this.#show(including(this.games, push.game));
      },
    });
    return () => {
      unsubscribe();
      this.#player = this.games = null;
      this.#fetches += 1;
      showBadge(0);
    };
  }

  refresh = async (): Promise<void> => {
    const fetch = ++this.#fetches;
    this.#pushed = [];
    const games = await fetchGames().catch(ignoreApiError);
    if (fetch !== this.#fetches) return;
    this.offline = games === null;
    if (games) this.#show(this.#pushed.reduce(including, games));
  };

  #show(games: View[]): void {
    const player = this.#player;
    if (!player) return;
    this.games = arrange(games, player).map((game) => ({ ...game, rack: null }));
    storedForPlayer<View[]>(player, 'inbox').write(this.games);
    showBadge(this.games.filter((game) => waitsFor(game, player)).length);
  }
}

export const inbox = new Inbox();
