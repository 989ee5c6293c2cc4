import { currentLanguage } from './catalogue';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** Such as "3 hours ago". */
export function ago(moment: string, now = Date.now()): string {
  const passed = now - Date.parse(moment);
  const [unit, length] = UNITS.find(([, length]) => passed >= length) ?? UNITS[2];
  const count = Math.max(1, Math.floor(passed / length));
  return new Intl.RelativeTimeFormat(currentLanguage()).format(-count, unit);
}

export const zoneName = (zone: string): string => zone.replaceAll('_', ' ');
