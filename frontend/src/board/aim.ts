/** What a point on the screen means as a place to put tiles. Near enough is good enough. */

import type { Target } from '../draft/move';
import type { Spot } from './placement';

export interface Point {
  x: number;
  y: number;
}

/** A target, and on open felt the very spot. */
export type Aim = Target & { spot?: Spot };

/** How far beside a row a drop still joins it, in tiles. Up and down, lines lie closer. */
const REACH = { x: 0.9, y: 0.45 };

function gapTo(box: DOMRect, { x, y }: Point): Point {
  return {
    x: Math.max(box.left - x, 0, x - box.right),
    y: Math.max(box.top - y, 0, y - box.bottom),
  };
}

export function isOver(element: Element | null, point: Point): boolean {
  const gap = element && gapTo(element.getBoundingClientRect(), point);
  return gap?.x === 0 && gap.y === 0;
}

/** How many of the pieces in `holder` come before `point`, in reading order. */
export function piecesBefore(holder: Element, { x, y }: Point): number {
  return [...holder.querySelectorAll('[data-piece]')].filter((piece) => {
    const box = piece.getBoundingClientRect();
    const sameLine = holder.hasAttribute('data-row') || (y >= box.top && y <= box.bottom);
    return sameLine ? box.left + box.width / 2 < x : box.bottom < y;
  }).length;
}

/** The nearest row within reach. A row marked `data-exact` takes only a direct hit. */
export function rowNear(felt: Element, point: Point, tile: number): Aim | null {
  let best: { row: HTMLElement; distance: number } | null = null;
  for (const row of felt.querySelectorAll<HTMLElement>('[data-row]')) {
    const gap = gapTo(row.getBoundingClientRect(), point);
    const distance = Math.hypot(gap.x / REACH.x, gap.y / REACH.y) / tile;
    const reach = row.hasAttribute('data-exact') ? 0 : 1;
    if (distance <= reach && distance < (best?.distance ?? Infinity)) best = { row, distance };
  }
  return best && { to: 'row', key: best.row.dataset.row ?? '', at: piecesBefore(best.row, point) };
}

export function pieceOf(target: EventTarget | null): number | null {
  const piece = target instanceof Element && target.closest<HTMLElement>('[data-piece]');
  return piece ? Number(piece.dataset.piece) : null;
}
