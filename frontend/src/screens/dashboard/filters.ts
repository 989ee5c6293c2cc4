/** The history's filter and page live in the address, so that Back returns to the same list. */

import { router } from '../../router/router.svelte';

const FILTERS = ['player', 'edition', 'result', 'since', 'until'] as const;

export type Filter = (typeof FILTERS)[number];

export const filters = (): Partial<Record<Filter, string>> =>
  Object.fromEntries(FILTERS.map((name) => [name, router.query(name)]).filter(([, set]) => set));

/** The address of the history with these changes. An empty value takes a filter off. */
export function historyWith(changes: Partial<Record<Filter | 'offset', string>>): string {
  const set = Object.entries({ ...filters(), ...changes }).filter(([, value]) => value);
  return `/parents/history?${new URLSearchParams(set)}`;
}

/** The list that was last shown, to which a replay leads back. */
export const lastHistory = { address: '/parents/history' };
