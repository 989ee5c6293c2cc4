/** Dates as the family's calendar has them, wherever the reader happens to be. */

import { session } from '../../sync/session.svelte';

const LANGUAGE = 'en-GB';
const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** A bare date is a day of that calendar already, and must not be shifted. */
const written = (options: Intl.DateTimeFormatOptions) => (moment: string) =>
  new Date(moment).toLocaleString(LANGUAGE, {
    timeZone: moment.includes('T') ? session.family?.time_zone : 'UTC',
    ...options,
  });

export const weekday = written({ weekday: 'short' });
export const month = written({ month: 'short' });
export const shortDay = written({ day: 'numeric', month: 'short' });
export const day = written({ dateStyle: 'medium' });
export const dayAndTime = written({ dateStyle: 'medium', timeStyle: 'short' });

export function ago(moment: string): string {
  const passed = Date.now() - Date.parse(moment);
  const [unit, length] = UNITS.find(([, length]) => passed >= length) ?? UNITS[2];
  const count = Math.max(1, Math.floor(passed / length));
  return new Intl.RelativeTimeFormat(LANGUAGE).format(-count, unit);
}

interface Span {
  first: string;
  last: string;
}

export const spanOf = ({ first, last }: Span): string =>
  [...new Set([shortDay(first), shortDay(last)])].join(' – ');

export const endsOf = (spans: readonly Span[]): [string, string] => [
  day(spans.at(0)?.first ?? ''),
  day(spans.at(-1)?.last ?? ''),
];
