/** Everything that the device keeps goes through here, so that signing out can clear it all. */

const PREFIX = 'rummy:';

/** One kept value. Storage may be full, forbidden or damaged; then the app simply forgets. */
export interface StoredValue<Value> {
  read(): Value | null;
  write(value: Value): void;
  remove(): void;
}

function attempt<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}

function stored<Value>(name: string): StoredValue<Value> {
  const key = PREFIX + name;
  return {
    read: () => attempt(() => JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null),
    write: (value) => void attempt(() => localStorage.setItem(key, JSON.stringify(value))),
    remove: () => void attempt(() => localStorage.removeItem(key)),
  };
}

/** A value that belongs to the device, whoever is playing. */
export const storedOnDevice = <Value>(name: string): StoredValue<Value> => stored(`device:${name}`);

/** A value that belongs to one player, of the several who may share the device. */
export const storedForPlayer = <Value>(player: string, name: string): StoredValue<Value> =>
  stored(`player:${player}:${name}`);

function clear(matches: (name: string) => boolean): void {
  attempt(() => {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && matches(key.slice(PREFIX.length))) localStorage.removeItem(key);
    }
  });
}

export const clearAll = (): void => clear(() => true);

/** Forgets whoever has been taken off a shared device, or erased. */
export const clearPlayersBut = (players: string[]): void =>
  clear((name) => name.startsWith('player:') && !players.includes(name.split(':')[1] ?? ''));
