/** Keeps what matters in sight when the table or the rack is too full to show at once. */

import type { Point } from './aim';
import type { Snapshot } from './flight';

const EDGE_PX = 22;
const BEYOND_PX = 48;
/** A finger that only crosses an edge, on its way from rack to table, scrolls nothing. */
const DWELL_MS = 350;
const PX_PER_MS = 0.3;

/** Scrolls a zone while a dragging finger rests at its edge. Returns the way to stop. */
export function scrollNear(board: Element, finger: () => Point): () => void {
  const zones = [...board.querySelectorAll('[data-zone]')]
    .filter((zone) => zone.scrollHeight > zone.clientHeight)
    .map((zone) => ({ zone, box: zone.getBoundingClientRect() }));
  let last = performance.now();
  let dwelt = 0;
  let frame = requestAnimationFrame(function step(now) {
    const { x, y } = finger();
    const near = zones.flatMap(({ zone, box }) => {
      if (x < box.left || x > box.right) return [];
      if (y > box.top - BEYOND_PX && y < box.top + EDGE_PX) return { zone, direction: -1 };
      return y > box.bottom - EDGE_PX && y < box.bottom + BEYOND_PX ? { zone, direction: 1 } : [];
    })[0];
    dwelt = near ? dwelt + now - last : 0;
    if (near && dwelt > DWELL_MS) near.zone.scrollBy(0, near.direction * PX_PER_MS * (now - last));
    last = now;
    frame = requestAnimationFrame(step);
  });
  return () => cancelAnimationFrame(frame);
}

/** Scrolls to the last piece that has arrived in a zone since `before`. */
export function reveal(board: Element, before: Snapshot): void {
  for (const zone of board.querySelectorAll('[data-zone]')) {
    const arrivals = [...zone.querySelectorAll<HTMLElement>('[data-piece]')].filter(
      (piece) => before.get(piece.dataset.piece)?.zone !== zone,
    );
    if (before.size) arrivals.at(-1)?.scrollIntoView({ block: 'nearest' });
  }
}
