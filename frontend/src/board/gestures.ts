import type { PieceId } from '../draft/pieces';
import type { Aim } from './aim';

/** What the board reports. What it means is for the listener to say. */
export interface Gestures {
  /** A piece was tapped. On the table, `beside` is the place next to it. */
  tap(id: PieceId, beside: Aim | null): void;
  /** A place without a piece was tapped. */
  place(aim: Aim | null): void;
  /** A drag begins on a piece. Returns the pieces that come up with it, or none to forbid it. */
  lift(id: PieceId): readonly PieceId[];
  /** The drag ends, with null if it was nowhere. */
  drop(ids: readonly PieceId[], aim: Aim | null): void;
  /** The gap in the face-up row was tapped. */
  putBack(): void;
  letGo(): void;
  /** The player wants the melds moved closer together. */
  tidy(): void;
}
