/** What a replay says of each step, and which tiles it points at. */

import type { Frame, GameSummary, ReviewedTurn } from '../../api/dashboard';
import type { Meld } from '../../draft/tiles';
import { games, replay as text } from '../../text/dashboard';
import { tileName, tileNames } from '../../text/tiles';

export function caption({ event }: Frame, game: GameSummary): string {
  const name = (seat: number) => game.seats[seat]?.name ?? '';
  switch (event.type) {
    case 'game_created':
      return text.created;
    case 'tiles_dealt':
      return text.dealt;
    case 'starter_drawn':
      return text.starts(name(event.starter));
    case 'tile_drawn':
      return text.drew(name(event.seat), event.tile && tileName(event.tile));
    case 'turn_passed':
      return text.passed(name(event.seat));
    case 'melds_committed':
      return text.played(name(event.seat), event.played.length, event.tactics);
    case 'seat_handed_over':
      return text.handedOver;
    case 'game_ended':
    case 'game_abandoned':
      return `${games.outcome(game)}.`;
  }
}

export function remark(turn: ReviewedTurn): string {
  const { played, simplest, hint } = turn;
  const tiles = tileNames(turn.simplest_tiles);
  if (!simplest) return text.noPlay;
  if (!played.length) return turn.one_step ? text.missed(simplest, tiles) : text.missedLong(tiles);
  return hint === null ? text.unaided : text.helped(hint);
}

/** For each row, the places of `wanted` tiles. One that is wanted once is found once. */
export function placesOf(wanted: Meld, rows: readonly Meld[]): number[][] {
  const left = [...wanted];
  return rows.map((row) =>
    row.flatMap((tile, place) => {
      const at = left.indexOf(tile);
      if (at >= 0) left.splice(at, 1);
      return at >= 0 ? [place] : [];
    }),
  );
}

/** Where the tiles just played lie. A meld that was there before holds none of them. */
export function justPlayed({ event, table }: Frame): number[][] {
  if (event.type !== 'melds_committed') return [];
  const before = event.before.map(String);
  return placesOf(
    event.played,
    table.map((meld) => (before.includes(String(meld)) ? [] : meld)),
  );
}
