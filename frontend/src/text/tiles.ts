import type { MeldState } from '../draft/melds';
import { colourOf, JOKER, numberOf, type Face, type Tile } from '../draft/tiles';
import { t } from './catalogue';

export function tileName(tile: Tile, standsFor?: Face): string {
  if (tile !== JOKER) return t('tile', { colour: colourOf(tile), number: numberOf(tile) });
  if (!standsFor) return t('tile-joker');
  const { colour, number } = standsFor;
  return colour
    ? t('tile-joker-as-tile', { tile: t('tile', { colour, number }) })
    : t('tile-joker-as-number', { number });
}

export const tileNames = (tiles: readonly Tile[]): string =>
  tiles.map((tile) => tileName(tile)).join(', ');

export const meldName = (state: MeldState, tiles: readonly Tile[]): string =>
  t(`meld-${state}`, { tiles: tileNames(tiles) });
