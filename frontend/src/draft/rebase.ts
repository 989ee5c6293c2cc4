/** Carries a draft over to a position that has changed beneath it. */

import { changedRows, draftFrom, layoutOf, tableOf, withTable, type Draft } from './draft';
import { identify } from './identify';
import { idsOf, keyOf, offeredIn, sameTable, tilesOf, type Layout, type Row } from './pieces';
import type { Meld, Table } from './tiles';

/** Keeps the rack's order, and every part of the draft whose tiles are still where they were. */
export function rebase(draft: Draft, table: Table, rack: Meld, faceUp?: Meld): Draft {
  const sameRack = sameTable([tilesOf(draft.start.rack)], [rack]);
  const sameRow =
    !faceUp === !draft.start.faceUp && sameTable([tilesOf(offeredIn(draft.start))], [faceUp ?? []]);
  if (sameRack && sameRow && sameTable(draft.start.table.map(tilesOf), table)) return draft;

  const accepted = sameTable(tableOf(draft), table);
  const start = identify(accepted ? layoutOf(draft) : draft.start, table, rack, faceUp);
  if (accepted) return draftFrom(start);

  const kept = stillValid(changedRows(draft), draft.start, start);
  const untouched = start.table.filter((meld) => !kept.some((row) => overlap(row, meld)));
  return withTable(draftFrom(start), [...untouched, ...kept]);
}

const overlap = (a: Row, b: Row): boolean => idsOf(a).some((id) => idsOf(b).includes(id));

/** Rows that were cut from the same meld stand or fall together, or a tile would go missing. */
function stillValid(rows: Row[], old: Layout, start: Layout): Row[] {
  const standing = start.table.map(keyOf);
  const inHand = idsOf([...start.rack, ...offeredIn(start)]);
  const lost: Row[] = [
    ...old.table.filter((meld) => !standing.includes(keyOf(meld))),
    [...old.rack, ...offeredIn(old)].filter(({ id }) => !inHand.includes(id)),
  ];
  let kept = rows;
  for (const gone of lost) {
    const dropped = kept.filter((row) => overlap(row, gone));
    kept = kept.filter((row) => !dropped.includes(row));
    lost.push(...old.table.filter((meld) => dropped.some((row) => overlap(row, meld))));
  }
  return kept;
}
