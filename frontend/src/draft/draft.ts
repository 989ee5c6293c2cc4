/** A turn in the making. Anything goes on the way: only Done is judged. */

import { EMPTY, identify } from './identify';
import {
  idsOf,
  keyOf,
  offeredIn,
  tilesOf,
  type Layout,
  type Piece,
  type PieceId,
  type Row,
} from './pieces';
import { byColour, byNumber, type Meld, type Table, type Tile } from './tiles';

export interface Draft {
  /** The position as the server has it, with the rack in the player's own order. */
  start: Layout;
  /** The table as the player has it now. */
  table: readonly Row[];
  /** The face-up piece that the player has picked up. Read it with `takenIn`. */
  taken?: PieceId;
  /** Earlier tables of this turn, oldest first. */
  history: readonly (readonly Row[])[];
}

export type RackOrder = 'colour' | 'number';

export const draftFrom = (start: Layout): Draft => ({ start, table: start.table, history: [] });

export const newDraft = (table: Table, rack: Meld, faceUp?: Meld): Draft =>
  draftFrom(identify(EMPTY, table, rack, faceUp));

/** The piece that is out of the face-up row. One on the table comes first, as an undo may bring it. */
export function takenIn({ start, table, taken }: Draft): Piece | undefined {
  const offered = offeredIn(start);
  const onTable = idsOf(table.flat());
  return offered.find(({ id }) => onTable.includes(id)) ?? offered.find(({ id }) => id === taken);
}

/** The pieces that count as the player's own: the rack's, and the one that they have taken. */
export function ownPieces(draft: Draft): Row {
  const taken = takenIn(draft);
  return taken ? [...draft.start.rack, taken] : draft.start.rack;
}

/** The player's own pieces that are on the table now. */
export function laid(draft: Draft): Piece[] {
  const onTable = idsOf(draft.table.flat());
  return ownPieces(draft).filter((piece) => onTable.includes(piece.id));
}

export function layoutOf(draft: Draft): Layout {
  const [gone, taken] = [laid(draft), takenIn(draft)];
  return {
    table: draft.table,
    rack: ownPieces(draft).filter((piece) => !gone.includes(piece)),
    faceUp: draft.start.faceUp?.map((piece) => (piece === taken ? null : piece)),
  };
}

/** Whether the whole turn is to keep a face-up tile, in place of drawing one. */
export const onlyTakes = (draft: Draft): boolean => !!takenIn(draft) && !changedRows(draft).length;

/** The table as the API takes it. */
export const tableOf = (draft: Draft): Tile[][] => draft.table.map(tilesOf);

export function changedRows({ start, table }: Draft): Row[] {
  const untouched = start.table.map(keyOf);
  return table.filter((row) => !untouched.includes(keyOf(row)));
}

export function undo(draft: Draft): Draft {
  const table = draft.history.at(-1);
  if (table) return { ...draft, table, history: draft.history.slice(0, -1) };
  return takenIn(draft) ? { ...draft, taken: undefined } : draft;
}

/** Starting over can itself be undone, in case a small finger slipped. */
export const startOver = (draft: Draft): Draft =>
  withTable({ ...draft, taken: undefined }, draft.start.table);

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
