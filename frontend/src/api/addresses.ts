/** The server's two addresses: at home, and shared on the internet. */

import { api, unwrap } from './client';

export const fetchAddresses = () => unwrap(api.GET('/api/v1/addresses'));

export const makeTransferLink = () => unwrap(api.POST('/api/v1/auth/transfer-links'));

export const transfer = (code: string, replace: boolean) =>
  unwrap(api.POST('/api/v1/auth/transfer', { body: { code, replace } }));
