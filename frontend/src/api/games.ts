/** The calls made from a game's table, apart from moves, which go through the outbox. */

import { api, unwrap } from './client';
import { ignoreApiError } from './problems';
import type { GameEvent, Sticker, View } from './types';

const at = (id: string) => ({ params: { path: { id } } });

export const fetchGame = (id: string): Promise<View> =>
  unwrap(api.GET('/api/v1/games/{id}', at(id)));

export async function fetchEvents(id: string, after: number): Promise<GameEvent[]> {
  const { results, next } = await unwrap(
    api.GET('/api/v1/games/{id}/events', { params: { path: { id }, query: { after } } }),
  );
  const last = results.at(-1);
  return next && last ? [...results, ...(await fetchEvents(id, last.version))] : results;
}

/** Answers with the game's latest version. It outlives the page, to be sent as the app closes. */
export const reportSeen = (id: string, version: number, looking: boolean) =>
  unwrap(
    api.POST('/api/v1/games/{id}/seen', { ...at(id), body: { version, looking }, keepalive: true }),
  );

export const askHint = ({ id, version }: View, depth: 1 | 2 | 3) =>
  unwrap(api.POST('/api/v1/games/{id}/hints', { ...at(id), body: { version, depth } })).catch(
    ignoreApiError,
  );

/** Whether to say, before a draw or a pass, that there is a play. */
export async function needsNudge({ id, version }: View): Promise<boolean> {
  const call = api.POST('/api/v1/games/{id}/nudge', { ...at(id), body: { version } });
  return (await unwrap(call).catch(ignoreApiError))?.nudge ?? false;
}

export const sendSticker = (id: string, sticker: Sticker['sticker']) =>
  unwrap(api.POST('/api/v1/games/{id}/stickers', { ...at(id), body: { sticker } }));

export const fetchStickers = async (id: string): Promise<Sticker[]> =>
  (await unwrap(api.GET('/api/v1/games/{id}/stickers', at(id)))).results;

export const leaveGame = (id: string, how: 'bot' | 'abandon', seat: number) =>
  unwrap(api.POST('/api/v1/games/{id}/leave', { ...at(id), body: { how, seat } }));

/** The same players again. If one of them has asked first, this is the game that they started. */
export async function rematch(game: View): Promise<View> {
  const { edition, table_on_opening } = game;
  const seatsOf = ({ seats }: View) =>
    seats.map(({ player, bot }) => (player && !bot ? { player } : { bot: bot ?? 'bunny' }));
  const seats = seatsOf(game);
  const { results } = await unwrap(api.GET('/api/v1/games'));
  const started = results.find(
    (other) =>
      other.status === 'playing' &&
      Date.parse(other.created_at) > Date.parse(game.updated_at) &&
      JSON.stringify(seatsOf(other)) === JSON.stringify(seats),
  );
  return (
    started ?? unwrap(api.POST('/api/v1/games', { body: { edition, seats, table_on_opening } }))
  );
}
