import type { MeldState } from '../draft/melds';
import { colourOf, JOKER, numberOf, type Face, type Tile } from '../draft/tiles';
import { counted } from './app';

const colours = { r: 'red', g: 'green', b: 'blue', y: 'yellow' };

const states: Record<MeldState, string> = {
  group: 'Group',
  sequence: 'Sequence',
  short: 'Not finished',
  wrong: 'Not a meld',
};

export function tileName(tile: Tile, standsFor?: Face): string {
  if (tile !== JOKER) return `${colours[colourOf(tile)]} ${numberOf(tile)}`;
  if (!standsFor) return 'joker';
  return `joker as ${standsFor.colour ? colours[standsFor.colour] : 'a'} ${standsFor.number}`;
}

export const tileNames = (tiles: readonly Tile[]): string =>
  tiles.map((tile) => tileName(tile)).join(', ');

export const meldName = (state: MeldState, tiles: readonly Tile[]): string =>
  `${states[state]}: ${tileNames(tiles)}`;

export const tableSummary = (melds: number): string =>
  melds ? `A table with ${counted(melds, 'meld')}` : 'An empty table';
