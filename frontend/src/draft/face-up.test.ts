import { expect, test } from 'vitest';
import { layoutOf, newDraft, onlyTakes, startOver, takenIn, undo } from './draft';
import { faultIn } from './faults';
import { move, obstacleTo } from './move';
import { idsOf, offeredIn, pick, piecesIn, tilesOf } from './pieces';
import { rebase } from './rebase';
import { parseTable, parseTiles } from './tiles';

const FELT = { to: 'felt' };
const RACK = { to: 'rack', at: 0 };
const ROW = { to: 'face-up' };

const begin = (rack = 'r1 r2 b1 b2 b3') =>
  newDraft([], parseTiles(rack), parseTiles('g9 r3 b4 y7'));
const ids = (draft, tiles) => idsOf(pick(piecesIn(draft.start), parseTiles(tiles)));
const put = (draft, tiles, to) => move(draft, ids(draft, tiles), to);
const row = (draft) =>
  layoutOf(draft)
    .faceUp.map((piece) => piece?.tile ?? '_')
    .join(' ');

test('a taken tile leaves a gap, and a second one changes places with it', () => {
  const one = put(begin(), 'r3', RACK);
  expect([row(one), onlyTakes(one)]).toEqual(['g9 _ b4 y7', true]);
  const other = put(one, 'y7', RACK);
  expect(row(other)).toBe('g9 r3 b4 _');
  expect(tilesOf(layoutOf(other).rack).join(' ')).toBe('r1 r2 b1 b2 b3 y7');
});

test.each([
  ['putting it back', (draft) => put(draft, 'r3', ROW)],
  ['starting over', startOver],
  ['undoing', (draft) => undo(undo(draft))],
])('a taken tile returns to its place by %s', (_, back) => {
  expect(row(back(put(begin(), 'r1 r2 r3', FELT)))).toBe('g9 r3 b4 y7');
});

test('only one tile is taken, and only that one goes back', () => {
  const draft = put(begin(), 'r1 r2 r3', FELT);
  expect(obstacleTo(draft, ids(draft, 'b4'), RACK, true)).toBe('one_take');
  expect(obstacleTo(draft, ids(draft, 'b1'), ROW, true)).toBe('not_from_row');
});

test('a taken tile opens, and must be laid unless its twin is', () => {
  expect(faultIn(put(begin(), 'r1 r2 r3', FELT), false)).toBeNull();
  expect(faultIn(put(put(begin(), 'y7', RACK), 'b1 b2 b3', FELT)).reason).toBe('take_not_played');
  const twins = begin('r1 r2 r3');
  const taken = move(twins, [offeredIn(twins.start)[1].id], RACK);
  expect(faultIn(put(taken, 'r1 r2 r3', FELT))).toBeNull();
});

test('the refill takes the gap, and no other tile moves', () => {
  const draft = put(begin(), 'r1 r2 r3', FELT);
  const next = rebase(
    draft,
    parseTable('r1 r2 r3'),
    parseTiles('b1 b2 b3'),
    parseTiles('g9 b4 y7 j'),
  );
  expect([row(next), takenIn(next)]).toEqual(['g9 j b4 y7', undefined]);
});

test('a meld tried while waiting falls apart when somebody else takes its tile', () => {
  const draft = put(begin(), 'r1 r2 r3', FELT);
  const next = rebase(draft, [], parseTiles('r1 r2 b1 b2 b3'), parseTiles('g9 j b4 y7'));
  expect([row(next), next.table]).toEqual(['g9 j b4 y7', []]);
});
