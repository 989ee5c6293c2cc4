/** Tiles as the API writes them: `r1` … `y10`, or `j`. */

export type Tile = string;
export type Meld = readonly Tile[];
export type Table = readonly Meld[];

export const JOKER = 'j';
export const COLOURS = ['r', 'g', 'b', 'y'] as const;
export const HIGHEST = 10;

export type Colour = (typeof COLOURS)[number];

/** What a joker stands for. In a group its colour may be open. */
export interface Face {
  number: number;
  colour: Colour | null;
}

export const colourOf = (tile: Tile): Colour => tile[0] as Colour;

/** A joker counts as higher than any number, so that it sorts last. */
export const numberOf = (tile: Tile): number =>
  tile === JOKER ? HIGHEST + 1 : Number(tile.slice(1));

const colourRank = (tile: Tile): number =>
  tile === JOKER ? COLOURS.length : COLOURS.indexOf(colourOf(tile));

export const byNumber = (a: Tile, b: Tile): number =>
  numberOf(a) - numberOf(b) || colourRank(a) - colourRank(b);

export const byColour = (a: Tile, b: Tile): number =>
  colourRank(a) - colourRank(b) || numberOf(a) - numberOf(b);

/** Reads `"r1 r2 r3"`. */
export const parseTiles = (text: string): Tile[] => text.split(' ').filter(Boolean);

/** Reads `"r1 r2 r3, g5 b5 j"`. */
export const parseTable = (text: string): Tile[][] =>
  text
    .split(',')
    .map(parseTiles)
    .filter((meld) => meld.length);
