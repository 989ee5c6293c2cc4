/** Who is playing on this device. The last answer is kept, so that the app opens offline. */

import { answer, api, whenSignedOut } from '../api/client';
import { shrug } from '../api/problems';
import type { Me } from '../api/types';
import { clearAll, keptOnDevice } from './storage';

const kept = keptOnDevice<Me>('me');

class Session {
  me = $state.raw(kept.read());
  /** Whether the last attempt to ask the server failed. */
  unreachable = $state(false);

  readonly known = $derived(this.me !== null);
  readonly player = $derived(this.me?.player ?? null);
  readonly family = $derived(this.me?.family ?? null);
  readonly device = $derived(this.me?.device ?? null);

  /** Counts answers adopted, so that a slow `refresh` cannot undo a sign-in made meanwhile. */
  #adopted = 0;

  async refresh(): Promise<void> {
    const adopted = this.#adopted;
    const me = await answer(api.GET('/api/v1/me')).catch(shrug);
    this.unreachable = me === null;
    if (me && adopted === this.#adopted) this.adopt(me);
  }

  /** Takes the answer of any route that signs in, switches, locks or unlocks. */
  adopt(me: Me): void {
    this.#adopted += 1;
    const sameDevice = me.device?.id === this.device?.id;
    if (!me.player || !sameDevice) clearAll();
    if (me.player) kept.write(me);
    this.me = me;
  }

  /** Hands a shared device to another of its players. */
  async switchTo(player: string): Promise<void> {
    this.adopt(await answer(api.POST('/api/v1/auth/switch', { body: { player } })));
  }

  async signOut(): Promise<void> {
    await answer(api.POST('/api/v1/auth/logout'));
    if (this.me) this.adopt({ ...this.me, player: null, family: null, device: null });
    await this.refresh();
  }
}

export const session = new Session();

whenSignedOut(() => void session.refresh());
