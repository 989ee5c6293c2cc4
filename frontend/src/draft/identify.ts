/** Works out which piece went where between one position and the next. */

import {
  claim,
  idsOf,
  offeredIn,
  pick,
  piecesIn,
  type Layout,
  type Piece,
  type PieceId,
  type Row,
} from './pieces';
import type { Meld, Table } from './tiles';

export const EMPTY: Layout = { table: [], rack: [] };

/**
 * Lays out `table` and `rack` with the pieces of `previous`, moving as few as it can.
 * The rack keeps its order, and new tiles join its end. New face-up tiles fill the row's gaps.
 */
export function identify(previous: Layout, table: Table, rack: Meld, faceUp?: Meld): Layout {
  let lastId = Math.max(0, ...idsOf(piecesIn(previous)));
  const newPiece = (tile: string): Piece => ({ id: ++lastId, tile });

  const stayed = keptPieces(previous.table, table);
  const onRack = pick(previous.rack, rack);
  const inRow = pick(offeredIn(previous), faceUp ?? []);
  const settled = new Set([...stayed.flat(), ...onRack, ...inRow]);
  const moved = piecesIn(previous).filter((piece) => !settled.has(piece));

  const unmatched = [...onRack];
  const arrivals = rack.filter((tile) => !claim(unmatched, tile));
  const layout = {
    table: table.map((meld, at) =>
      meld.map((tile) => claim(stayed[at] ?? [], tile) ?? claim(moved, tile) ?? newPiece(tile)),
    ),
    rack: [
      ...previous.rack.filter((piece) => settled.has(piece)),
      ...arrivals.map((tile) => claim(moved, tile) ?? newPiece(tile)),
    ],
  };
  if (!faceUp) return layout;
  const refills = faceUp
    .filter((tile) => !claim(inRow, tile))
    .map((tile) => claim(moved, tile) ?? newPiece(tile));
  const row = (previous.faceUp ?? []).map((piece) =>
    piece && settled.has(piece) ? piece : (refills.shift() ?? null),
  );
  return { ...layout, faceUp: [...row, ...refills] };
}

/** The pieces of `table` that were not yet there when it was `earlier`. */
export function newSince(earlier: Table, table: readonly Row[]): PieceId[] {
  const old = identify({ table, rack: [] }, earlier, []).table.flat();
  return idsOf(table.flat().filter((piece) => !old.includes(piece)));
}

/** For each meld, the pieces that it keeps from the row that it most resembles. */
function keptPieces(rows: readonly Row[], table: Table): Piece[][] {
  const pairs = table.flatMap((meld, at) =>
    rows.map((row) => {
      const shared = pick(row, meld);
      return { at, row, shared, changes: row.length + meld.length - 2 * shared.length };
    }),
  );
  pairs.sort(
    (a, b) =>
      Math.sign(a.changes) - Math.sign(b.changes) ||
      b.shared.length - a.shared.length ||
      a.changes - b.changes,
  );
  const kept: Piece[][] = table.map(() => []);
  const taken = new Set<Row>();
  for (const { at, row, shared } of pairs) {
    if (!shared.length || taken.has(row) || kept[at]?.length) continue;
    kept[at] = shared;
    taken.add(row);
  }
  return kept;
}
