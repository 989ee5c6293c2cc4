import { expect, test } from 'vitest';
import released from '../../../tests/golden/browser/1.json';
import schema from '../../openapi.json';
import { PREFIX, upgrade } from './versions';

class FakeStorage {
  constructor(items) {
    Object.assign(this, items);
  }
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }
}

const { ids, localStorage: items } = released;
const OUTBOX = `player:${ids.child}:outbox`;
const queued = JSON.parse(items[`rummy:${OUTBOX}`]);

function upgraded(items) {
  const storage = new FakeStorage(items);
  upgrade(storage);
  return storage;
}

test('all that the first release stored is carried over, once', () => {
  const storage = upgraded({ ...items, other: 'not ours' });
  expect(Object.keys(storage).sort()).toEqual(
    ['other', ...Object.keys(items).map((key) => key.replace('rummy:', PREFIX))].sort(),
  );
  expect(JSON.parse(storage[PREFIX + OUTBOX])).toEqual(queued);
  expect(JSON.parse(storage[`${PREFIX}player:${ids.child}:refused:${ids.refused}`])).toEqual({
    code: 'stale_version',
  });
  expect(upgraded(storage)).toEqual(storage);
});

test('what was stored has every field that today’s answers have', () => {
  const storage = upgraded(items);
  const read = (name) => JSON.parse(storage[PREFIX + name]);
  const { view } = read(`player:${ids.child}:game:${ids.queued}`);
  const [listed] = read(`player:${ids.child}:inbox`);
  const { player, device } = read('device:me');
  const stored = [
    ['View', view],
    ['View', listed],
    ['Seat', view.seats[0]],
    ['Me', read('device:me')],
    ['Player', player],
    ['Device', device],
    ['Person', device.players[0]],
  ];
  for (const [name, value] of stored) {
    expect(Object.keys(value), name).toEqual(
      expect.arrayContaining(schema.components.schemas[name].required),
    );
  }
});

test('a move that an old tab queues later joins those of the new app', () => {
  const newer = { ...queued[0], game: 'another' };
  const storage = upgraded({ ...items, [PREFIX + OUTBOX]: JSON.stringify([newer]) });
  expect(JSON.parse(storage[PREFIX + OUTBOX])).toEqual([newer, ...queued]);
});

test('a damaged value is dropped, and costs no other', () => {
  const storage = upgraded({ ...items, 'rummy:device:me': '{"pla' });
  expect(Object.keys(storage)).toHaveLength(Object.keys(items).length - 1);
  expect(JSON.parse(storage[PREFIX + OUTBOX])).toEqual(queued);
});

test('a full storage loses nothing', () => {
  class Full extends FakeStorage {
    setItem() {
      throw new Error('full');
    }
  }
  const storage = new Full(items);
  expect(() => upgrade(storage)).toThrow('full');
  expect({ ...storage }).toEqual(items);
});
