/** The path's puzzles, from the server's own file, and the way through them. */

import type { Chapter, PathPuzzle } from '../../api/path';
import shipped from './puzzles.json';

export const puzzles = shipped as PathPuzzle[];

export const chapters = [...new Set(puzzles.map(({ chapter }) => chapter))];

export const puzzlesIn = (chapter: Chapter): PathPuzzle[] =>
  puzzles.filter((puzzle) => puzzle.chapter === chapter);

export function countIn(chapter: Chapter, solved: string[]): { solved: number; count: number } {
  const all = puzzlesIn(chapter);
  return { solved: all.filter(({ id }) => solved.includes(id)).length, count: all.length };
}

/** The first unsolved puzzle after `id`, going round to those that were skipped. */
export function nextAfter(id: string | undefined, solved: string[]): PathPuzzle | undefined {
  const at = puzzles.findIndex((puzzle) => puzzle.id === id);
  const ahead = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))];
  return ahead.find((puzzle) => !solved.includes(puzzle.id));
}
