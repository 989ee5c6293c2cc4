/** A play as a few small pictures, in which only the tiles that had a part in it appear. */

import { EMPTY, identify } from '../../draft/identify';
import { keyOf, pick, tilesOf, type Layout, type Piece } from '../../draft/pieces';
import type { Meld, Table } from '../../draft/tiles';

export interface Play {
  before: Table;
  played: Meld;
  steps: readonly { played: Meld; table: Table }[];
}

/** In tile widths from the middle, and in lines from the top. */
export interface Spot extends Piece {
  x: number;
  line: number;
}

export interface Picture {
  frames: Spot[][];
  lines: number;
  /** How many tiles wide it is, so that a small play can be drawn large. */
  columns: number;
}

const COLUMNS = 11;
/** For the player's picture and the medal, at the ends of the rack. */
const BESIDE_RACK = 3;
const GAP = 0.5;

/** Each frame has the same pieces in the same order. The last line is the rack's. */
export function framesOf({ before, played, steps }: Play): Picture {
  let layout = identify(EMPTY, before, played);
  const layouts = [layout];
  for (const step of steps) {
    const leaving = pick(layout.rack, step.played);
    const rack = layout.rack.filter((piece) => !leaving.includes(piece));
    layouts.push((layout = identify(layout, step.table, tilesOf(rack))));
  }
  const untouched = (key: string) => layouts.every(({ table }) => table.map(keyOf).includes(key));
  const tables = layouts.map(({ table }) => inLines(table.filter((row) => !untouched(keyOf(row)))));
  const rackLine = Math.max(...tables.map((lines) => lines.length));
  const frames = layouts.map(({ rack }, at) =>
    [...(tables[at] ?? []).flatMap(centred), ...centred([rack], rackLine)].sort(
      (a, b) => a.id - b.id,
    ),
  );
  const widest = Math.max(played.length + BESIDE_RACK, ...tables.flat().map(widthOf));
  return { frames, lines: rackLine + 1, columns: Math.min(widest, COLUMNS) };
}

type Rows = Layout['table'];

const widthOf = (rows: Rows): number => rows.flat().length + GAP * (rows.length - 1);

function inLines(rows: Rows): Rows[] {
  const lines: Rows[] = [];
  for (const row of rows) {
    const longer = [...(lines.at(-1) ?? []), row];
    if (lines.length && widthOf(longer) <= COLUMNS) lines[lines.length - 1] = longer;
    else lines.push([row]);
  }
  return lines;
}

function centred(rows: Rows, line: number): Spot[] {
  // Only a rack can be too long for its line, and its tiles then overlap.
  const step = Math.min(1, COLUMNS / widthOf(rows));
  let x = (-widthOf(rows) * step) / 2 - GAP;
  return rows.flatMap((row) => {
    const start = x + GAP;
    x = start + row.length * step;
    return row.map((piece, at) => ({ ...piece, x: start + at * step, line }));
  });
}
