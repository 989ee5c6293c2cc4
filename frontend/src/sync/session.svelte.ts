/** Who is playing on this device. The last answer is kept, so that the app opens offline. */

import { api, unwrap, whenSessionChanged } from '../api/client';
import { ignoreApiError } from '../api/problems';
import type { Me, Player } from '../api/types';
import { clearAll, clearPlayersBut, storedOnDevice } from '../storage/stored';

const stored = storedOnDevice<Me>('me');

const switchPlayer = (player: string) =>
  unwrap(api.POST('/api/v1/auth/switch', { body: { player } }));

class Session {
  me = $state.raw(stored.read());
  /** Whether the last attempt to ask the server failed. */
  unreachable = $state(false);
  /** Keeps a shared device unlocked outside the parents' pages. */
  keepUnlocked = $state(false);

  readonly known = $derived(this.me !== null);
  readonly player = $derived(this.me?.player ?? null);
  readonly family = $derived(this.me?.family ?? null);
  readonly device = $derived(this.me?.device ?? null);
  /** The parents who could unlock this device. */
  readonly parentsHere = $derived(this.device?.players.filter((p) => p.role === 'parent') ?? []);
  readonly isUnlockedParent = $derived(this.player?.role === 'parent' && !this.device?.locked);

  /** Counts answers adopted, so that a slow `refresh` cannot undo a sign-in made meanwhile. */
  #adopted = 0;

  async refresh(): Promise<void> {
    const adopted = this.#adopted;
    const me = await unwrap(api.GET('/api/v1/me')).catch(ignoreApiError);
    this.unreachable = me === null;
    if (me && adopted === this.#adopted) this.adopt(me);
  }

  /** Takes the answer of any route that signs in, switches, locks or unlocks. */
  adopt(me: Me): void {
    this.#adopted += 1;
    const sameDevice = me.device?.id === this.device?.id;
    if (!me.player || !sameDevice) clearAll();
    else if (me.device) clearPlayersBut(me.device.players.map(({ id }) => id));
    if (me.player) stored.write(me);
    this.me = me;
  }

  /** Takes the answer to a change of settings, if it is about whoever is playing here. */
  update = (player: Player): void => {
    if (!this.me?.device || player.id !== this.player?.id) return;
    const players = this.me.device.players.map((other) =>
      other.id === player.id ? player : other,
    );
    this.adopt({ ...this.me, player, device: { ...this.me.device, players } });
  };

  /** Hands a shared device to another of its players. */
  async switchTo(player: string): Promise<void> {
    this.adopt(await switchPlayer(player));
  }

  /** Puts a shared device in a parent's hands. A wrong secret leaves it with whoever had it. */
  async unlock(parent: string, secret: string): Promise<void> {
    const holder = this.player?.id ?? parent;
    if (holder !== parent) await switchPlayer(parent);
    try {
      this.adopt(await unwrap(api.POST('/api/v1/auth/unlock', { body: { secret } })));
    } catch (error) {
      if (holder !== parent) await this.switchTo(holder);
      throw error;
    }
  }

  async lock(): Promise<void> {
    this.adopt(await unwrap(api.POST('/api/v1/auth/lock')));
  }

  async signOut(): Promise<void> {
    this.adopt(await unwrap(api.POST('/api/v1/auth/logout')));
  }
}

export const session = new Session();

whenSessionChanged(() => void session.refresh());
