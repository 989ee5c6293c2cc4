import type { Device, Person } from '../../api/types';

export const devicesOf = (person: Person, devices: Device[]): Device[] =>
  devices.filter(({ players }) => players.some(({ id }) => id === person.id));
