import type { Meld, Table } from './tiles';

/** The rules that a draft needs to know. A view or a puzzle is passed whole as these. */
export interface Rules {
  table_on_opening?: boolean;
}

/** What a player has to make a turn with. */
export interface Position {
  table: Table;
  /** Null for someone who is only watching. */
  rack: Meld | null;
  /** The face-up row. Left out in a game that has none. */
  faceUp?: Meld;
  opened: boolean;
  rules: Rules;
}

/** Whether the player may change the melds that are on the table. */
export const isTableOpen = ({ opened, rules }: Position): boolean =>
  opened || !!rules.table_on_opening;
