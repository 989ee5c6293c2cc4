/** How large tiles are drawn, in CSS pixels. */

import type { Grid } from './placement';

const SMALLEST_RACK_TILE = 44;
/** The longest sequence with a tile to spare. It must fit across the felt. */
const FEWEST_COLUMNS = 22;
const FELT_MARGIN = 4;

const clamp = (low: number, value: number, high: number): number =>
  Math.max(low, Math.min(value, high));

/** Depends on the screen alone: were it to shrink as the table fills, every meld would move. */
export const idealTile = (screenWidth: number, screenHeight: number): number =>
  Math.round(clamp(36, Math.sqrt(screenWidth * screenHeight) / 16.5, 68));

export interface FeltSizes extends Grid {
  tile: number;
  /** From one line of melds to the next. */
  pitch: number;
}

export function feltSizes(width: number, height: number, ideal: number): FeltSizes {
  const room = width - 2 * FELT_MARGIN;
  const tile = Math.min(ideal, Math.floor((2 * room) / FEWEST_COLUMNS));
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
  columns: number;
  lines: number;
}

/** As few lines as will hold `count` tiles that a small finger can hit, evenly filled. */
export function rackSizes(width: number, count: number, ideal: number): RackSizes {
  const lines = Math.max(1, Math.ceil(count / Math.max(1, Math.floor(width / SMALLEST_RACK_TILE))));
  const largest = Math.min(ideal * 1.45, 80);
  const tile = Math.floor(clamp(SMALLEST_RACK_TILE, width / Math.ceil(count / lines), largest));
  const fit = Math.max(1, Math.floor(width / tile));
  // A crowded rack has squatter tiles, to leave some of the table in sight.
  const height = Math.round(tile * (lines > 3 ? 1.12 : 4 / 3));
  return { tile, height, lines, columns: clamp(1, Math.ceil(count / lines), fit) };
}
