/** The API's tiles have no identity. On screen they need one, to be held, moved and animated. */

import type { Meld, Table, Tile } from './tiles';

export type PieceId = number;

export interface Piece {
  id: PieceId;
  tile: Tile;
}

/** Pieces that lie together, whether or not they make a meld. */
export type Row = readonly Piece[];

export interface Layout {
  table: readonly Row[];
  rack: Row;
  /** The face-up row, in a game that has one. A tile that has been taken leaves a gap. */
  faceUp?: readonly (Piece | null)[];
}

export const offeredIn = ({ faceUp = [] }: Layout): Piece[] =>
  faceUp.filter((piece) => piece !== null);

export const piecesIn = (layout: Layout): Piece[] => [
  ...layout.table.flat(),
  ...layout.rack,
  ...offeredIn(layout),
];

export const tilesOf = (row: Row): Tile[] => row.map((piece) => piece.tile);

export const idsOf = (row: Row): PieceId[] => row.map((piece) => piece.id);

/** Names a row by which pieces it holds, in whatever order. */
export const keyOf = (row: Row): string => idsOf(row).sort().join('.');

/** Removes and returns a piece that shows `tile`, if `pool` has one. */
export function claim(pool: Piece[], tile: Tile): Piece | undefined {
  const at = pool.findIndex((piece) => piece.tile === tile);
  return at < 0 ? undefined : pool.splice(at, 1)[0];
}

/** Those of `pieces` that `tiles` name, in the order of `tiles`. Copies count. */
export function pick(pieces: Row, tiles: Meld): Piece[] {
  const pool = [...pieces];
  return tiles.flatMap((tile) => claim(pool, tile) ?? []);
}

/** Whether two tables hold the same melds, in whatever order. */
export function sameTable(a: Table, b: Table): boolean {
  const spelt = (table: Table) => String(table.map((meld) => [...meld].sort().join(' ')).sort());
  return spelt(a) === spelt(b);
}
