import { api, asPlayer, unwrap } from './client';
import type { Upload } from './types';

export const fetchTripSettings = () => unwrap(api.GET('/api/v1/trip'));

export type TripSettings = Awaited<ReturnType<typeof fetchTripSettings>>;

export const uploadGame = (body: Upload, player: string) =>
  unwrap(api.POST('/api/v1/games/uploads', { body, ...asPlayer(player) }));
