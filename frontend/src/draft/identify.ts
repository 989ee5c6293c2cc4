/** Works out which piece went where between one position and the next. */

import { claim, idsOf, pick, type Layout, type Piece, type PieceId, type Row } from './pieces';
import type { Meld, Table } from './tiles';

export const EMPTY: Layout = { table: [], rack: [] };

/**
 * Lays out `table` and `rack` with the pieces of `previous`, moving as few as it can.
 * The rack keeps its order, and new tiles join its end.
 */
export function identify(previous: Layout, table: Table, rack: Meld): Layout {
  let lastId = Math.max(0, ...idsOf([...previous.table.flat(), ...previous.rack]));
  const newPiece = (tile: string): Piece => ({ id: ++lastId, tile });

  const stayed = keptPieces(previous.table, table);
  const onRack = pick(previous.rack, rack);
  const settled = new Set([...stayed.flat(), ...onRack]);
  const moved = [...previous.table.flat(), ...previous.rack].filter((piece) => !settled.has(piece));

  const unmatched = [...onRack];
  const arrivals = rack.filter((tile) => !claim(unmatched, tile));
  return {
    table: table.map((meld, at) =>
      meld.map((tile) => claim(stayed[at] ?? [], tile) ?? claim(moved, tile) ?? newPiece(tile)),
    ),
    rack: [
      ...previous.rack.filter((piece) => settled.has(piece)),
      ...arrivals.map((tile) => claim(moved, tile) ?? newPiece(tile)),
    ],
  };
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
