/** The stickers sent in one game. Each is shown once, even to a player who was away. */

import { fetchStickers } from '../../api/games';
import { ignoreApiError } from '../../api/problems';
import type { Sticker } from '../../api/types';
import { sounds } from '../../sound/sounds.svelte';
import { socket } from '../../sync/socket';
import { storedForPlayer } from '../../storage/stored.svelte';

const SHOWN_MS = 5000;

export class Stickers {
  /** Those on show now, at most one for each seat. */
  showing = $state.raw<Sticker[]>([]);

  /** Shows stickers until the returned function is called. */
  watch(game: string, player: string): () => void {
    const stored = storedForPlayer<number>(player, `sticker:${game}`);
    let latest = stored.read() ?? 0;
    const arrive = (stickers: Sticker[]) => {
      if (document.hidden) return;
      for (const sticker of [...stickers].sort((a, b) => a.id - b.id)) {
        if (sticker.id <= latest) continue;
        stored.write((latest = sticker.id));
        this.#show(sticker);
      }
    };
    return socket.subscribe({
      fetch: () => void fetchStickers(game).then(arrive, ignoreApiError),
      push: (push) => push.type === 'sticker' && push.game === game && arrive([push]),
    });
  }

  #show(sticker: Sticker): void {
    if (!this.showing.length) sounds.play('sticker');
    this.showing = [...this.showing.filter(({ seat }) => seat !== sticker.seat), sticker];
    setTimeout(() => (this.showing = this.showing.filter((other) => other !== sticker)), SHOWN_MS);
  }
}
