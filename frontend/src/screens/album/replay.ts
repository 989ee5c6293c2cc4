/** A move as a few pictures, in which each piece keeps its identity and so can glide. */

import type { EarningMove } from '../../api/path';
import { EMPTY, identify } from '../../draft/identify';
import { facesOf } from '../../draft/melds';
import { keyOf, pick, tilesOf, type Layout, type Piece, type Row } from '../../draft/pieces';
import type { Face } from '../../draft/tiles';

/** `x` is in tile widths, and `line` counts down from 0. The rack is the last line. */
export interface Placed extends Piece {
  x: number;
  line: number;
  standsFor?: Face;
}

const GAP = 0.6;
const LEAST_WIDTH = 8;
/** How many melds of the last table are shown for a game in which the player laid nothing. */
const WITHOUT_MOVE = 4;

/** Melds that the move leaves alone are left out. */
export function framesOf({ before, steps }: EarningMove) {
  const played = steps.flatMap((step) => step.played);
  let layout = identify(EMPTY, steps.length ? before : before.slice(0, WITHOUT_MOVE), played);
  const layouts: Layout[] = [layout];
  for (const step of steps) {
    const leaving = pick(layout.rack, step.played);
    layout = identify(
      layout,
      step.table,
      tilesOf(layout.rack.filter((it) => !leaving.includes(it))),
    );
    layouts.push(layout);
  }
  const moves = (row: Row) =>
    !steps.length || layouts.some(({ table }) => !table.map(keyOf).includes(keyOf(row)));
  const shown = layouts.map(({ table, rack }) => ({ table: table.filter(moves), rack }));
  const rows = shown.flatMap(({ table, rack }) => [...table, rack]);
  const width = Math.max(LEAST_WIDTH, ...rows.map((row) => row.length));
  const tables = shown.map(({ table }) => wrap(table, width));
  const lines = Math.max(1, ...tables.map((table) => table.length));
  const frames = shown.map(({ rack }, at) =>
    [
      ...(tables[at] ?? []).flatMap((melds, line) => centred(melds, line, width)),
      ...centred([rack], lines, width),
    ].sort((a, b) => a.id - b.id),
  );
  return { frames, width, lines: lines + 1 };
}

const widthOf = (melds: Row[]): number => melds.flat().length + GAP * (melds.length - 1);

function wrap(table: Row[], width: number): Row[][] {
  const lines: Row[][] = [];
  for (const row of table) {
    const last = lines.at(-1);
    if (last && widthOf([...last, row]) <= width) last.push(row);
    else lines.push([row]);
  }
  return lines;
}

function centred(melds: Row[], line: number, width: number): Placed[] {
  let x = (width - widthOf(melds)) / 2 - GAP;
  return melds.flatMap((row) => {
    const faces = facesOf(tilesOf(row));
    x += GAP;
    return row.map((piece, at) => ({ ...piece, x: x++, line, standsFor: faces[at] }));
  });
}
