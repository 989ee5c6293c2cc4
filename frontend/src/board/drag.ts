/** Tells a drag from a tap. A drag starts as soon as the finger moves, with no long press. */

import type { Point } from './aim';

export interface DragHandlers {
  /** Returns whether the piece may be picked up. */
  lift(): boolean;
  carry(point: Point): void;
  /** With null if the browser took the pointer away. */
  drop(point: Point | null): void;
  /** However long the finger rested, and even if it wobbled a little. */
  tap(point: Point): void;
}

const LIFTS_AFTER_PX = 8;
const WOBBLE_PX = 18;

/** Follows the pointer that went down in `start` until it is released, or `signal` aborts. */
export function followPointer(start: PointerEvent, on: DragHandlers, signal: AbortSignal): void {
  const released = new AbortController();
  let furthest = 0;
  let lifted = false;

  function listen(type: 'pointermove' | 'pointerup' | 'pointercancel', then: (at: Point) => void) {
    const heard = (event: PointerEvent) => {
      if (event.pointerId !== start.pointerId || signal.aborted) return;
      if (type !== 'pointermove') released.abort();
      then({ x: event.clientX, y: event.clientY });
    };
    addEventListener(type, heard, { signal: released.signal });
  }

  signal.addEventListener('abort', () => released.abort(), { signal: released.signal });
  // Left alone, a quick drag ends in an unseen fling, and the next tap is spent on stopping it.
  addEventListener('touchmove', (event) => event.preventDefault(), {
    passive: false,
    signal: released.signal,
  });
  listen('pointermove', (point) => {
    furthest = Math.max(furthest, Math.hypot(point.x - start.clientX, point.y - start.clientY));
    if (!lifted && furthest > LIFTS_AFTER_PX) {
      lifted = on.lift();
      if (!lifted) released.abort();
    }
    if (lifted) on.carry(point);
  });
  listen('pointerup', (point) => {
    const dragged = furthest > WOBBLE_PX;
    if (lifted) on.drop(dragged ? point : null);
    if (!dragged) on.tap(point);
  });
  listen('pointercancel', () => lifted && on.drop(null));
}
