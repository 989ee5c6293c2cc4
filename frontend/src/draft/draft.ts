/** A turn in the making. Anything goes on the way: only Done is judged. */

import { EMPTY, identify } from './identify';
import { idsOf, keyOf, tilesOf, type Layout, type Piece, type Row } from './pieces';
import { byColour, byNumber, type Meld, type Table, type Tile } from './tiles';

export interface Draft {
  /** The position as the server has it, with the rack in the player's own order. */
  start: Layout;
  /** The table as the player has it now. */
  table: readonly Row[];
  /** Earlier tables of this turn, oldest first. */
  history: readonly (readonly Row[])[];
}

export type RackOrder = 'colour' | 'number';

export const draftFrom = (start: Layout): Draft => ({ start, table: start.table, history: [] });

export const newDraft = (table: Table, rack: Meld): Draft =>
  draftFrom(identify(EMPTY, table, rack));

/** The rack's pieces that are on the table now. */
export function laid({ start, table }: Draft): Piece[] {
  const onTable = idsOf(table.flat());
  return start.rack.filter((piece) => onTable.includes(piece.id));
}

export function layoutOf(draft: Draft): Layout {
  const gone = laid(draft);
  return { table: draft.table, rack: draft.start.rack.filter((piece) => !gone.includes(piece)) };
}

/** The table as the API takes it. */
export const tableOf = (draft: Draft): Tile[][] => draft.table.map(tilesOf);

export function changedRows({ start, table }: Draft): Row[] {
  const untouched = start.table.map(keyOf);
  return table.filter((row) => !untouched.includes(keyOf(row)));
}

export function undo(draft: Draft): Draft {
  const table = draft.history.at(-1);
  return table ? { ...draft, table, history: draft.history.slice(0, -1) } : draft;
}

/** Starting over can itself be undone, in case a small finger slipped. */
export const startOver = (draft: Draft): Draft => withTable(draft, draft.start.table);

/** Makes `table` the next step, unless it changes nothing. */
export function withTable(draft: Draft, table: readonly Row[]): Draft {
  const spelt = (rows: readonly Row[]) =>
    rows
      .map((row) => idsOf(row).join())
      .sort()
      .join(' ');
  if (spelt(table) === spelt(draft.table)) return { ...draft };
  return { ...draft, table, history: [...draft.history, draft.table] };
}

export const withRack = (draft: Draft, rack: Row): Draft => ({
  ...draft,
  start: { ...draft.start, rack },
});

export function sortRack(draft: Draft, order: RackOrder): Draft {
  const compare = order === 'colour' ? byColour : byNumber;
  return withRack(
    draft,
    [...draft.start.rack].sort((a, b) => compare(a.tile, b.tile)),
  );
}
