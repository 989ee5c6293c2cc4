import type { Meld, Table } from './tiles';

/** What a player has to make a turn with. */
export interface Position {
  table: Table;
  /** Null for someone who is only watching. */
  rack: Meld | null;
  /** Whether the player may change the table's melds: they have opened, or a house rule says so. */
  tableOpen: boolean;
}
