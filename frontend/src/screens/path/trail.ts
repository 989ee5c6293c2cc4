/**
 * The map's geometry, in units of which it is 320 wide. The trail snakes down in rows. A chapter
 * starts with its sign in the middle of one row, and ends with its picture in the middle of another.
 */

export interface Spot {
  x: number;
  y: number;
}

export interface Land {
  top: number;
  height: number;
  /** These are measured from the land's top. */
  sign: Spot;
  stones: Spot[];
  prize: Spot;
  /** The gaps between the trail's bends. */
  clearings: Spot[];
}

const WIDTH = 320;
const ROW = 128;
const RADIUS = ROW / 2;
const STRAIGHT = 54;
/** From the middle of one row to the middle of the next. */
const BEND = 2 * STRAIGHT + Math.PI * RADIUS;
const AFTER_SIGN = 122;
const BEFORE_PRIZE = 84;
const LEAST_STEP = 56;
const CLEARING = 112;

/** The trail leaves an even row to the right. */
const sideOf = (row: number): number => (row % 2 ? -1 : 1);

/** The spot `distance` along the trail from the middle of `row`, whose own height counts as 0. */
function along(row: number, distance: number): Spot {
  const bends = Math.floor(distance / BEND);
  const rest = distance - bends * BEND;
  const angle = Math.min(Math.max((rest - STRAIGHT) / RADIUS, 0), Math.PI);
  const out = Math.min(rest, STRAIGHT, BEND - rest) + RADIUS * Math.sin(angle);
  return {
    x: WIDTH / 2 + sideOf(row + bends) * out,
    y: RADIUS + bends * ROW + RADIUS * (1 - Math.cos(angle)),
  };
}

/** A land for each number of stones, and the SVG path that runs through them all. */
export function layOut(counts: number[]): { lands: Land[]; trail: string; height: number } {
  let rows = 0;
  const lands = counts.map((count) => {
    const first = rows;
    const bends = Math.ceil((AFTER_SIGN + (count - 1) * LEAST_STEP + BEFORE_PRIZE) / BEND);
    const step = (bends * BEND - AFTER_SIGN - BEFORE_PRIZE) / (count - 1);
    rows += bends + 1;
    return {
      top: first * ROW,
      height: (bends + 1) * ROW,
      sign: along(first, 0),
      stones: Array.from({ length: count }, (_, at) => along(first, AFTER_SIGN + at * step)),
      prize: along(first, bends * BEND),
      clearings: Array.from({ length: bends }, (_, at) => ({
        x: WIDTH / 2 - sideOf(first + at) * CLEARING,
        y: (at + 1) * ROW,
      })),
    };
  });
  const bends = Array.from({ length: rows - 1 }, (_, row) => {
    const out = sideOf(row) * STRAIGHT;
    return `h${out}a${RADIUS} ${RADIUS} 0 0 ${1 - (row % 2)} 0 ${ROW}h${-out}`;
  });
  return { lands, trail: `M${WIDTH / 2} ${RADIUS}${bends.join('')}`, height: rows * ROW };
}
