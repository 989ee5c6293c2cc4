import type { PieceId } from '../draft/pieces';

/** The pieces that are drawn in a special way. */
export interface Marks {
  /** Tapped, and waiting to be given a place. */
  chosen: readonly PieceId[];
  /** From the player's rack: on the table, these can still be taken back. */
  own: readonly PieceId[];
  /** From the face-up row, and still free to go back. */
  taken: readonly PieceId[];
  /** A sequence that has just been made, to be counted along. */
  counted: readonly PieceId[];
  /** New since the player last moved. */
  fresh: readonly PieceId[];
  /** Pointed out by a hint. */
  hinted: readonly PieceId[];
  /** To blame for a refusal. */
  faulty: readonly PieceId[];
}

/** What the felt and the rack need to know besides their pieces. */
export interface DisplayState extends Marks {
  /** In the hand during a drag. */
  carried: readonly PieceId[];
  /** The piece that last had the keyboard's focus. */
  focused: PieceId | null;
  readonly: boolean;
}

export const tabStopOf = (ids: PieceId[], { focused }: DisplayState): PieceId | undefined =>
  ids.find((id) => id === focused) ?? ids[0];
