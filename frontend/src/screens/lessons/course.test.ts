import { describe, expect, test } from 'vitest';
import { parseTable } from '../../draft/tiles';
import { course, isAstray, nextMove, taskOf } from './course';

describe.each(course)('$name', (lesson) => {
  const { exercises } = lesson;

  test('has words for each exercise', () => {
    expect(exercises.map((_, at) => taskOf(lesson, at))).not.toContain('');
  });

  test('names each piece once', () => {
    for (const { table, rack } of exercises) {
      const tiles = [...table.flat(), ...rack];
      expect(new Set(tiles).size).toBe(tiles.length);
    }
  });
});

test.each([
  ['r2 r3 r4 r5', { tile: 'r5', onto: undefined }],
  ['r2 r3 r4 r5, b5', { tile: 'r5', onto: 'b5' }],
  ['r2 r3 r4, r5 g5, b5', { tile: 'b5', onto: 'g5' }],
  ['r2 r3 r4 r5 g5', { tile: 'r5', onto: undefined }],
  ['r2 r3 r4, g5 b5 r5', null],
])('the finger goes on from wherever the child began: %s', (table, move) => {
  const borrowing = { table: [], rack: [], builds: [{ tiles: ['r5', 'g5', 'b5'] }] };
  expect(nextMove(borrowing, parseTable(table))).toEqual(move);
});

test.each([
  ['r2 r3 r4 r5', false],
  ['r2 r3 r4, r5 g5', false],
  ['r2 r3 r4, r5 g5 b5', false],
  ['r2 r3 r4 r5, y9', true],
  ['r2 r3 r4, r5 g5 b5, y9', true],
  ['r2, r3 r4, r5 g5 b5', true],
])('with the table %s the child is astray: %s', (table, astray) => {
  const exercise = { table: [], rack: ['g5', 'b5', 'y9'], builds: [{ tiles: ['r5', 'g5', 'b5'] }] };
  expect(isAstray(exercise, parseTable(table))).toBe(astray);
});
