/** Lets pieces be seen to travel: measure before the board is redrawn, then fly them from there. */

import { prefersReducedMotion } from 'svelte/motion';

interface Location {
  box: DOMRect;
  zone: Element | null;
}

export type Snapshot = Map<string | undefined, Location>;

const GLIDE_MS = 260;
const FLIGHT_MS = 420;
/** Between one arriving tile and the next, so that they can be counted. */
export const STAGGER_MS = 170;
const EASING = 'cubic-bezier(0.25, 0.8, 0.3, 1)';

const piecesIn = (board: Element) => [...board.querySelectorAll<HTMLElement>('[data-piece]')];

const locate = (piece: Element): Location => ({
  box: piece.getBoundingClientRect(),
  zone: piece.closest('[data-zone]'),
});

/** A piece that is in the hand comes later in the document, so that is where it is found. */
export const snapshot = (board: Element): Snapshot =>
  new Map(piecesIn(board).map((piece) => [piece.dataset.piece, locate(piece)]));

/** A piece that is new to a zone comes from the element marked `data-feeds="<zone>"`, if any. */
export function flyFrom(before: Snapshot, board: Element): void {
  if (prefersReducedMotion.current) return;
  let arrivals = 0;
  const located = piecesIn(board).map((piece) => ({ piece, to: locate(piece) }));
  for (const { piece, to } of located) {
    const from = before.get(piece.dataset.piece);
    if (!from) {
      const source = document.querySelector(
        `[data-feeds~="${to.zone?.getAttribute('data-zone')}"]`,
      );
      if (source) fly(piece, source.getBoundingClientRect(), to.box, FLIGHT_MS, arrivals++);
    } else if (from.zone !== to.zone) {
      fly(piece, from.box, to.box, from.zone ? FLIGHT_MS : GLIDE_MS / 2, 0);
    } else if (from.box.x !== to.box.x || from.box.y !== to.box.y) {
      const timing = { duration: GLIDE_MS, easing: EASING };
      piece.firstElementChild?.animate(path(from.box, to.box), timing);
    }
  }
}

function path(from: DOMRect, to: DOMRect): PropertyIndexedKeyframes {
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  return { transform: [`translate(${x}px, ${y}px) scale(${from.height / to.height})`, 'none'] };
}

/** The table and the rack clip what leaves them, so a copy makes the journey above both. */
function fly(piece: HTMLElement, from: DOMRect, to: DOMRect, duration: number, turn: number): void {
  const copy = piece.querySelector('svg')?.cloneNode(true);
  if (!(copy instanceof SVGElement)) return;
  const delay = turn * STAGGER_MS;
  Object.assign(copy.style, {
    position: 'fixed',
    left: `${to.x}px`,
    top: `${to.y}px`,
    width: `${to.width}px`,
    height: `${to.height}px`,
    zIndex: 5,
    opacity: 0,
    pointerEvents: 'none',
  });
  document.body.append(copy);
  piece.animate({ opacity: [0, 0] }, delay + duration);
  const flight = copy.animate(
    { ...path(from, to), opacity: [1, 1] },
    { duration, delay, easing: EASING },
  );
  flight.onfinish = flight.oncancel = () => copy.remove();
}
