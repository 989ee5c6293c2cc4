import { api, unwrap } from '../api/client';
import { rulesOf, type Options } from '../api/presets';
import type { Occupant, Player, Preset } from '../api/types';
import { router } from '../router/router.svelte';

/** Deals a game and opens its table. Throws `Problem` or `Unreachable`. */
export async function startGame(
  preset: Preset,
  seats: Occupant[],
  options: Options = {},
): Promise<void> {
  const body = { ...rulesOf(preset, seats.length, options), seats };
  const { id } = await unwrap(api.POST('/api/v1/games', { body }));
  // Going back from the table leads home, and not to whatever led here.
  router.go(`/games/${id}`, { replace: router.path !== '/' });
}

/** The seats of a game for one: the player, and the bot that keeps level with them. */
export const withBuddy = ({ id }: Player): Occupant[] => [{ player: id }, { bot: 'buddy' }];
