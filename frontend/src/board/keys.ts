/** The arrow keys walk the pieces, so that Tab needs only one stop for each of table and rack. */

const SIDEWAYS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };
const UPRIGHT: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1 };

export function walk(event: KeyboardEvent, board: Element): void {
  const stops = [...board.querySelectorAll<HTMLElement>('button[data-piece], [data-place]')];
  const here = stops.find((stop) => stop === event.target);
  const across = SIDEWAYS[event.key];
  const down = UPRIGHT[event.key];
  if (!here || !(across ?? down)) return;
  event.preventDefault();
  if (across) stops[stops.indexOf(here) + across]?.focus();
  if (down) nearest(stops, here, down)?.focus();
}

function nearest(stops: HTMLElement[], here: HTMLElement, down: number): HTMLElement | undefined {
  const from = here.getBoundingClientRect();
  const zone = here.closest('[data-zone]');
  const ahead = stops.flatMap((stop) => {
    const box = stop.getBoundingClientRect();
    const rise = (box.y - from.y) * down;
    const inLine = stop.closest('[data-zone]') === zone && rise > from.height / 2;
    return inLine ? { stop, distance: rise * 10 + Math.abs(box.x - from.x) } : [];
  });
  const elsewhere = stops.filter((stop) => stop.closest('[data-zone]') !== zone);
  const beyond = elsewhere.filter((stop) => (stops.indexOf(stop) - stops.indexOf(here)) * down > 0);
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.stop ?? beyond.at(down > 0 ? 0 : -1);
}
