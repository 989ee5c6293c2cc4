/** The calls about people and their devices. */

import { answer, api } from './client';
import type { Credentials, Device, Person, PlayerChanges } from './types';

const at = (id: string) => ({ params: { path: { id } } });

export const fetchPeople = async (): Promise<Person[]> =>
  (await answer(api.GET('/api/v1/players'))).results;

export const fetchPlayer = (id: string) => answer(api.GET('/api/v1/players/{id}', at(id)));

export const fetchStats = (id: string) => answer(api.GET('/api/v1/players/{id}/stats', at(id)));

export const changePlayer = (id: string, body: PlayerChanges) =>
  answer(api.PATCH('/api/v1/players/{id}', { ...at(id), body }));

export const erasePlayer = (id: string) => answer(api.DELETE('/api/v1/players/{id}', at(id)));

export const makeCode = (id: string, distant: boolean) =>
  answer(api.POST('/api/v1/players/{id}/pairing-codes', { ...at(id), body: { distant } }));

export const fetchDevices = async (): Promise<Device[]> =>
  (await answer(api.GET('/api/v1/devices'))).results;

export const seatOnDevice = (id: string, players: string[]) =>
  answer(api.PATCH('/api/v1/devices/{id}', { ...at(id), body: { players } }));

export const signOutDevice = (id: string) => answer(api.DELETE('/api/v1/devices/{id}', at(id)));

export const setCredentials = (body: Credentials) =>
  answer(api.PUT('/api/v1/me/credentials', { body }));
