/** Everything that the device keeps goes through here, so that signing out can clear it all. */

const PREFIX = 'rummy:';

/** One kept value. Storage may be full, forbidden or damaged; then the app simply forgets. */
export interface Kept<Value> {
  read(): Value | null;
  write(value: Value): void;
  forget(): void;
}

function attempt<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}

function keep<Value>(name: string): Kept<Value> {
  const key = PREFIX + name;
  return {
    read: () => attempt(() => JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null),
    write: (value) => void attempt(() => localStorage.setItem(key, JSON.stringify(value))),
    forget: () => void attempt(() => localStorage.removeItem(key)),
  };
}

/** A value that belongs to the device, whoever is playing. */
export const keptOnDevice = <Value>(name: string): Kept<Value> => keep(`device:${name}`);

/** A value that belongs to one player, of the several who may share the device. */
export const keptFor = <Value>(player: string, name: string): Kept<Value> =>
  keep(`player:${player}:${name}`);

function clear(doomed: (name: string) => boolean): void {
  attempt(() => {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && doomed(key.slice(PREFIX.length))) localStorage.removeItem(key);
    }
  });
}

export const clearAll = (): void => clear(() => true);

/** Forgets whoever has been taken off a shared device, or erased. */
export const clearPlayersBut = (players: string[]): void =>
  clear((name) => name.startsWith('player:') && !players.includes(name.split(':')[1] ?? ''));
