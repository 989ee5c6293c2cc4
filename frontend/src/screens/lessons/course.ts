/** The lessons, in order. Each is a few positions in which only what it teaches will do. */

import { readMeld } from '../../draft/melds';
import { parseTable, parseTiles, type Meld, type Table, type Tile } from '../../draft/tiles';
import type { Tactic } from '../../play/message';
import { lookUp, type MessageId } from '../../text/catalogue';

/** Tiles to bring together: as a new meld, or `onto` the meld that holds that tile. */
export interface Build {
  tiles: Meld;
  onto?: Tile;
}

/** No tile appears twice in one exercise, so a tile's name says which piece is meant. */
export interface Exercise {
  table: Table;
  rack: Meld;
  /** One way to do it. With none, the thing to do is to draw. */
  builds: Build[];
}

type NameIn<Id> = Id extends `lesson-${infer Name}-title` ? Name : never;

/** A lesson's words are in the catalogue under its name. */
export type LessonName = NameIn<MessageId>;

export interface Lesson {
  name: LessonName;
  tactic: Tactic;
  /** Its picture in the list. */
  example: Meld;
  exercises: Exercise[];
}

/** A build is written `r1 r2 r3`, or `b9 > y9` to put `b9` with `y9`. */
function exercise(table: string, rack: string, ...builds: string[]): Exercise {
  return {
    table: parseTable(table),
    rack: parseTiles(rack),
    builds: builds.map((build) => {
      const [tiles = '', onto] = build.split(' > ');
      return { tiles: parseTiles(tiles), onto };
    }),
  };
}

const lesson = (
  name: LessonName,
  tactic: Tactic,
  example: string,
  ...exercises: Exercise[]
): Lesson => ({ name, tactic, example: parseTiles(example), exercises });

export const course: Lesson[] = [
  lesson(
    'groups',
    'lay',
    'r5 g5 b5',
    exercise('', 'r5 g5 b5', 'r5 g5 b5'),
    exercise('', 'y2 r7 b2 g9 r2', 'y2 b2 r2'),
  ),
  lesson(
    'sequences',
    'lay',
    'b1 b2 b3',
    exercise('', 'b1 b2 b3', 'b1 b2 b3'),
    exercise('', 'g5 r8 g3 y1 g4', 'g3 g4 g5'),
  ),
  lesson(
    'joker',
    'lay',
    'r3 j r5',
    exercise('', 'r3 j r5', 'r3 j r5'),
    exercise('', 'g8 b1 j y8', 'g8 y8 j'),
  ),
  lesson(
    'opening',
    'lay',
    'y1 y2 y3',
    exercise('r9 g9 y9', 'b9 y1 y2 y3', 'y1 y2 y3'),
    exercise('g4 g5 g6', 'r1 b8 y4'),
  ),
  lesson(
    'add',
    'add',
    'r9 g9 y9 b9',
    exercise('r9 g9 y9', 'b9', 'b9 > y9'),
    exercise('g2 g3 g4, r7 b7 y7', 'b1 g5 r10', 'g5 > g4'),
  ),
  lesson(
    'borrow',
    'borrow',
    'r2 r3 r4 r5',
    exercise('r2 r3 r4 r5', 'g5 b5', 'r5 g5 b5'),
    exercise('r8 g8 b8 y8', 'b6 r1 b7', 'b8 b7 b6'),
  ),
  lesson(
    'divide',
    'divide',
    'g3 g4 g5 g6',
    exercise('r1 r2 r3 r4 r5 r6 r7', 'g4 b4', 'r4 g4 b4'),
    exercise('g3 g4 g5 g6 g7 g8 g9', 'y6 b1 r6', 'g6 y6 r6'),
  ),
  lesson(
    'free-joker',
    'free_joker',
    'b7 j b9',
    exercise('b7 j b9', 'b8 y2 y3', 'b8 > b7', 'j y2 y3'),
    exercise('r1 j r3', 'g10 r2 b10', 'r2 > r1', 'j g10 b10'),
  ),
];

export const taskOf = ({ name }: Lesson, exercise: number): string =>
  lookUp(`lesson-${name}-tasks-${exercise}`) ?? '';

/** A move to show: a tile and the tile to put it with, or no tile for a new meld. */
export interface Move {
  tile: Tile;
  onto?: Tile;
}

/** Whether the child has made a table from which `nextMove` does not lead to the answer. */
export function isAstray(exercise: Exercise, table: Table): boolean {
  if (!nextMove(exercise, table) && exercise.builds.length) return !table.every(readMeld);
  const wanted = exercise.builds.flatMap(({ tiles }) => tiles);
  return table.flat().some((tile) => exercise.rack.includes(tile) && !wanted.includes(tile));
}

/** What is still to do, from whatever table the child has reached; null when it is all done. */
export function nextMove({ builds }: Exercise, table: Table): Move | null {
  for (const { tiles, onto } of builds) {
    const begun = table
      .filter((row) => (onto ? row.includes(onto) : row.every((tile) => tiles.includes(tile))))
      .sort((a, b) => b.length - a.length)[0];
    const tile = tiles.find((tile) => !begun?.includes(tile));
    if (tile) return { tile, onto: onto ?? begun?.at(-1) };
  }
  return null;
}
