/** What a parent may do only at the computer that runs the game. */

import { api, unwrap } from './client';
import { Problem } from './problems';
import type { components } from './schema';

export type Computer = components['schemas']['Computer'];
export type Sharing = components['schemas']['Sharing'];

export const NEW_BACKUP = '/api/v1/computer/backup';

export const fetchComputer = () => unwrap(api.GET('/api/v1/computer'));

/** At the computer it takes a secret. A parent's other device is proof enough. */
export const confirmParent = (secret?: string) =>
  unwrap(api.POST('/api/v1/computer/confirmation', { body: { secret } }));

export const setStartsWithComputer = (on: boolean) =>
  unwrap(api.PUT('/api/v1/computer', { body: { starts_with_computer: on } }));

export const fetchSharing = () => unwrap(api.GET('/api/v1/computer/sharing'));

export const startSharing = () => unwrap(api.PUT('/api/v1/computer/sharing'));

export const stopSharing = () => unwrap(api.DELETE('/api/v1/computer/sharing'));

/** One of the server's own by its name, or a file. */
export const restoreBackup = (backup: string | File) =>
  typeof backup === 'string'
    ? unwrap(api.POST('/api/v1/computer/restore', { body: { name: backup } }))
    : unwrap(
        api.POST('/api/v1/computer/restore-file', {
          body: '',
          bodySerializer: () => backup,
          headers: { 'Content-Type': 'application/octet-stream' },
        }),
      );

/**
 * Whether the server has started again since the restore at `lastAt`. A refusal is an answer too,
 * since the backup may not know this browser. A 500 is not: a server may give one as it stops.
 */
export const isBack = (lastAt?: string) =>
  fetchComputer().then(
    ({ last_restore }) => last_restore?.at !== lastAt,
    (error: unknown) => error instanceof Problem && error.status < 500,
  );

export const resetPassword = (player: string, password: string) =>
  unwrap(api.PUT('/api/v1/computer/password', { body: { player, password } }));

export const stopServer = () => unwrap(api.POST('/api/v1/computer/stop'));
