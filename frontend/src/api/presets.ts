/** The games that the app offers as pictures. `benchmarks/beginners.py` measures these rules. */

import type { Preset, Rules } from './types';

export const PRESETS = ['first_steps', 'together', 'box', 'big_box'] as const;

export const SMALL_BOX_SEATS = 3;
export const MOST_SEATS = 4;

const FACE_UP = 4;
const GOAL = 10;
/** By the number of players. */
const HARDER_GOALS: Record<number, number | undefined> = { 2: 34, 3: 72, 4: 68 };

export interface Options {
  /** A further goal for Together. */
  harder?: boolean;
  table_on_opening?: boolean;
}

export function rulesOf(preset: Preset, players: number, options: Options = {}): Rules {
  const { harder = false, table_on_opening = false } = options;
  const together = preset === 'together';
  if (preset === 'box' || preset === 'big_box') {
    const edition = preset === 'box' && players <= SMALL_BOX_SEATS ? 'reduced' : 'extended';
    return { edition, face_up: 0, goal: null, together, table_on_opening };
  }
  // Three beginners run out of the small box's tiles in half of their games.
  const edition = players > 2 ? 'extended' : 'reduced';
  const goal = together ? (harder && HARDER_GOALS[players]) || GOAL * players : GOAL;
  return { edition, face_up: FACE_UP, goal, together, table_on_opening };
}

export const presetPicture = (preset: Preset): string => `/art/games/${preset}.svg`;
