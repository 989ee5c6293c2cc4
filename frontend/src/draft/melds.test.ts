import { describe, expect, test } from 'vitest';
import vectors from './meld-vectors.json';
import { facesOf, flawIn, readMeld, stateOf } from './melds';
import { parseTiles } from './tiles';

test('every meld reads as the engine reads it', () => {
  const read = vectors.map(({ meld }) => {
    const reading = readMeld(meld);
    return {
      meld,
      arranged: reading?.tiles ?? null,
      kind: reading?.kind ?? null,
      numbers: reading?.numbers ?? null,
    };
  });
  expect(vectors.length).toBeGreaterThan(100);
  expect(read).toEqual(vectors);
});

describe('a joker shows what it stands for', () => {
  test.each([
    ['r8 r9 j', { number: 10, colour: 'r' }],
    ['j r9 r10', { number: 8, colour: 'r' }],
    ['r5 j b5', { number: 5, colour: null }],
    ['r5 j b5 g5', { number: 5, colour: 'y' }],
  ])('%s', (meld, face) => {
    const tiles = parseTiles(meld);
    expect(facesOf(tiles)[tiles.indexOf('j')]).toEqual(face);
  });
});

test.each([
  ['r1', 'short'],
  ['j j', 'short'],
  ['r1 r3', 'short'],
  ['r4 g4', 'short'],
  ['r1 r4', 'wrong'],
  ['r4 g5', 'wrong'],
  ['r9 r10 r1', 'wrong'],
  ['r4 g4 b4', 'group'],
  ['r4 j j', 'sequence'],
])('%s is %s', (meld, state) => {
  expect(stateOf(parseTiles(meld))).toBe(state);
});

test.each([
  ['r10 y10 b10 b10', 'repeat', 'b10'],
  ['r1 r2 r3 r5', 'gap', 'r5'],
  ['r1 r2 r3 g4', 'mixed', 'g4'],
  ['r1 g2 b3', 'mixed', 'r1 g2 b3'],
  ['r1 r2', 'short', 'r1 r2'],
])('the flaw in %s is %s, at %s', (meld, kind, tiles) => {
  expect(flawIn(parseTiles(meld))).toEqual({ kind, tiles: parseTiles(tiles) });
});
