/** How large tiles are drawn, in CSS pixels. */

import type { Grid } from './placement';

const SMALLEST_RACK_TILE = 44;
/** The longest sequence, which must fit across the felt. */
const LONGEST_ROW = 10;
const CLOSE_UP = 1.5;
const FELT_MARGIN = 4;

const clamp = (low: number, value: number, high: number): number =>
  Math.max(low, Math.min(value, high));

/** Depends on the screen alone: were it to shrink as the table fills, every meld would move. */
export const idealTile = (screenWidth: number, screenHeight: number): number =>
  Math.round(
    clamp(32, Math.min(Math.sqrt(screenWidth * screenHeight) / 14.8, screenHeight / 11.2), 60),
  );

export interface FeltSizes extends Grid {
  tile: number;
  /** From one line of melds to the next. */
  pitch: number;
}

export function feltSizes(
  width: number,
  height: number,
  ideal: number,
  longest = Infinity,
): FeltSizes {
  const room = width - 2 * FELT_MARGIN;
  const largest = longest <= LONGEST_ROW ? ideal * CLOSE_UP : ideal;
  const tile = Math.floor(Math.min(largest, room / Math.min(longest, LONGEST_ROW)));
  const pitch = Math.round(tile * 1.72);
  return {
    tile,
    pitch,
    columns: Math.floor((2 * room) / tile),
    lines: Math.max(1, Math.floor((height - FELT_MARGIN) / pitch)),
  };
}

export interface RackSizes {
  tile: number;
  height: number;
  /** From one line of tiles to the next. */
  shelf: number;
  columns: number;
  lines: number;
}

/**
 * The height that the rack's shelves may have. On its side, a phone has them above the tools.
 * Upright, they share their room with a face-up row.
 */
export const rackRoom = (screenWidth: number, screenHeight: number, withRow = false): number =>
  screenWidth > screenHeight && screenHeight <= 500
    ? screenHeight - 186
    : screenHeight * (withRow ? 0.19 : 0.31);

/** As few lines as will hold `count` tiles that a small finger can hit, evenly filled. */
export function rackSizes(width: number, room: number, count: number, ideal: number): RackSizes {
  const lines = Math.max(1, Math.ceil(count / Math.max(1, Math.floor(width / SMALLEST_RACK_TILE))));
  const largest = Math.min(ideal * 1.65, 80, room / lines);
  const tile = Math.floor(clamp(SMALLEST_RACK_TILE, width / Math.ceil(count / lines), largest));
  const fit = Math.max(1, Math.floor(width / tile));
  // A crowded rack has squatter tiles, to leave some of the table in sight.
  const height = Math.round(clamp(SMALLEST_RACK_TILE, room / lines - 2, (tile * 4) / 3));
  const shelf = Math.floor(clamp(height + 1, room / lines, height + 7));
  return { tile, height, shelf, lines, columns: clamp(1, Math.ceil(count / lines), fit) };
}
