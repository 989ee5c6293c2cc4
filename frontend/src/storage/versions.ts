/**
 * Each version of what the app stores has a key prefix of its own, so that a tab which still runs
 * an older app never reads a newer format. To change a format, add a step and record a golden file.
 */

import { toVersion2 } from './version-2';

/** Turns one value into the next version's. `kind` is such as `me`, `outbox` or `game`. */
type Step = (kind: string, value: unknown) => unknown;

const STEPS: Step[] = [toVersion2];

const prefixOf = (version: number): string => (version === 1 ? 'rummy:' : `rummy.v${version}:`);

export const PREFIX = prefixOf(STEPS.length + 1);

function kindOf(name: string): string {
  const parts = name.split(':');
  return parts[parts[0] === 'player' ? 2 : 1] ?? '';
}

/** Null for a value that is missing or damaged. */
function parsed(text: string | null, kind: string, steps: Step[] = []): unknown {
  try {
    return steps.reduce((value, step) => step(kind, value), JSON.parse(text ?? 'null') as unknown);
  } catch {
    return null;
  }
}

/** An older tab may have written since the last upgrade. Its queued moves count, and nothing else. */
function combined(kind: string, newer: unknown, older: unknown): unknown {
  if (kind !== 'outbox' || !Array.isArray(newer) || !Array.isArray(older)) return newer ?? older;
  return [...newer, ...older.filter(({ game }) => newer.every((queued) => queued.game !== game))];
}

/** Carries over whatever earlier versions have left. A value is removed only once it is copied. */
export function upgrade(storage: Storage): void {
  for (let version = STEPS.length; version >= 1; version--) {
    const prefix = prefixOf(version);
    for (const key of Object.keys(storage).filter((key) => key.startsWith(prefix))) {
      const name = key.slice(prefix.length);
      const kind = kindOf(name);
      const value = parsed(storage.getItem(key), kind, STEPS.slice(version - 1));
      if (value !== null) {
        const present = parsed(storage.getItem(PREFIX + name), kind);
        storage.setItem(PREFIX + name, JSON.stringify(combined(kind, present, value)));
      }
      storage.removeItem(key);
    }
  }
}
