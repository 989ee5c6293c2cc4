/**
 * Where each row lies on the felt. A row that has not changed never moves, so that a child can
 * find it again; a row that grows stays put if it has room, and new rows are given some.
 */

import { idsOf, keyOf, type PieceId, type Row } from '../draft/pieces';

/** Columns are half a tile wide. */
export interface Spot {
  line: number;
  column: number;
}

export interface Grid {
  columns: number;
  /** How many lines can be seen without scrolling. */
  lines: number;
}

export interface Placed extends Spot {
  key: string;
  row: Row;
}

export interface Plan {
  columns: number;
  placed: Placed[];
}

const TIGHT = 1;
/** Leaves room for one more tile. */
const ROOMY = 3;
/** A line is about this many columns high. */
const LINE_COST = 3.5;
const NEW_MELD_WIDTH = 6;

const widthOf = (row: Row): number => row.length * 2;

export const linesOf = (placed: readonly Spot[]): number =>
  Math.max(0, ...placed.map((spot) => spot.line + 1));

/** Every spot, in reading order, where something `width` wide would lie `gap` clear of the rest. */
function freeSpots(placed: Placed[], grid: Grid, width: number, gap: number): Spot[] {
  const spots: Spot[] = [];
  for (let line = 0; line <= Math.max(linesOf(placed), grid.lines - 1); line++) {
    const neighbours = placed.filter((other) => other.line === line);
    for (let column = 0; column <= Math.max(0, grid.columns - width); column++) {
      const clear = (other: Placed) =>
        column + width + gap <= other.column || other.column + widthOf(other.row) + gap <= column;
      if (neighbours.every(clear)) spots.push({ line, column });
    }
  }
  return spots;
}

function nearestSpot(placed: Placed[], grid: Grid, width: number, wish: Spot): Spot {
  const cost = ({ line, column }: Spot) =>
    Math.abs(line - wish.line) * LINE_COST + Math.abs(column - wish.column);
  return freeSpots(placed, grid, width, TIGHT).reduce((a, b) => (cost(b) < cost(a) ? b : a));
}

/** Where the next new meld would go: somewhere roomy while there is such a place in sight. */
export function nextSpot(placed: Placed[], grid: Grid, width = NEW_MELD_WIDTH): Spot {
  const roomy = freeSpots(placed, grid, width, ROOMY).find((spot) => spot.line < grid.lines);
  return roomy ?? freeSpots(placed, grid, width, TIGHT)[0] ?? { line: linesOf(placed), column: 0 };
}

/** Remembers the felt from one arrangement to the next. */
export class Placement {
  #plan: Plan;
  /** Where rows lay earlier in this turn, so that undoing puts them back. */
  #earlier = new Map<string, Spot>();
  #dropped: { piece: PieceId; spot: Spot } | null = null;

  constructor(plan: Plan = { columns: 0, placed: [] }) {
    this.#plan = plan;
  }

  get plan(): Plan {
    return this.#plan;
  }

  /** Asks that the row with `piece` be put at `spot` in the next arrangement. */
  drop(piece: PieceId, spot: Spot): void {
    this.#dropped = { piece, spot };
  }

  newTurn(): void {
    this.#earlier.clear();
  }

  /** The rows with their spots, in reading order. */
  arrange(rows: readonly Row[], grid: Grid): Placed[] {
    if (grid.columns !== this.#plan.columns) {
      this.#plan = { columns: grid.columns, placed: [] };
      this.#earlier.clear();
    }
    const fresh = !this.#plan.placed.length;
    let placed = this.#place(rows, grid);
    if (fresh && linesOf(placed) > grid.lines) {
      const longestFirst = [...rows].sort((a, b) => b.length - a.length);
      placed = this.#place(longestFirst, { ...grid, lines: 0 });
    }
    placed.sort((a, b) => a.line - b.line || a.column - b.column);
    for (const { key, line, column } of placed) this.#earlier.set(key, { line, column });
    this.#plan = { columns: grid.columns, placed };
    this.#dropped = null;
    return placed;
  }

  #place(rows: readonly Row[], grid: Grid): Placed[] {
    const claims = rows.map((row) => ({ row, ...this.#claimOf(row) }));
    const placed: Placed[] = [];
    for (const { row, wish } of claims.sort((a, b) => b.strength - a.strength)) {
      const { line, column } = wish
        ? nearestSpot(placed, grid, widthOf(row), wish)
        : nextSpot(placed, grid, Math.max(widthOf(row), NEW_MELD_WIDTH));
      placed.push({ key: keyOf(row), row, line, column });
    }
    return placed;
  }

  /** Where a row would like to lie. Stronger claims are met first. */
  #claimOf(row: Row): { wish?: Spot; strength: number } {
    const ids = idsOf(row);
    if (this.#dropped && ids.includes(this.#dropped.piece)) {
      return { wish: this.#dropped.spot, strength: 0.5 };
    }
    const key = keyOf(row);
    const unchanged = this.#plan.placed.find((old) => old.key === key);
    if (unchanged) return { wish: unchanged, strength: 200 };
    if (this.#earlier.has(key)) return { wish: this.#earlier.get(key), strength: 100 };

    let claim: { wish?: Spot; strength: number } = { strength: 0 };
    for (const old of this.#plan.placed) {
      const shared = idsOf(old.row).filter((id) => ids.includes(id));
      const [first] = shared;
      // One borrowed tile does not tie a new meld to the place that it came from.
      const related = shared.length >= Math.min(2, row.length, old.row.length);
      if (first === undefined || !related || shared.length <= claim.strength) continue;
      const shift = idsOf(old.row).indexOf(first) - ids.indexOf(first);
      claim = { wish: { line: old.line, column: old.column + 2 * shift }, strength: shared.length };
    }
    return claim;
  }
}
