/** What is wrong with a draft, as pieces to point at. */

import { laid, takenIn, type Draft } from './draft';
import { flawIn, type Flaw } from './melds';
import { idsOf, pick, tilesOf, type PieceId, type Row } from './pieces';
import type { Meld } from './tiles';

/** The referee's no. `melds` are indexes into the table that it was sent. */
export interface Refusal {
  code: string;
  tiles?: Meld;
  melds?: readonly number[];
}

export interface Fault {
  /** A refusal's code, or for `invalid_meld` the kind of flaw. */
  reason: Flaw['kind'] | (string & {});
  pieces: PieceId[];
}

/** What is wrong without asking the referee. It names the first flaw, and points at them all. */
export function faultIn(draft: Draft, opened = true): Fault | null {
  const played = laid(draft);
  if (!played.length) return { reason: 'nothing_played', pieces: [] };
  const flawed = draft.table.flatMap((row) => {
    const flaw = flawIn(tilesOf(row));
    if (!flaw) return [];
    return {
      reason: flaw.kind,
      pieces: idsOf(row.filter(({ tile }) => flaw.tiles.includes(tile))),
    };
  });
  if (flawed[0])
    return { reason: flawed[0].reason, pieces: flawed.flatMap(({ pieces }) => pieces) };
  const taken = takenIn(draft);
  if (taken && !tilesOf(played).includes(taken.tile))
    return { reason: 'take_not_played', pieces: [taken.id] };
  // Even where a house rule opens the table, an opening needs one meld of the player's own tiles.
  const isOwn = (row: Row) => pick(played, tilesOf(row)).length === row.length;
  return opened || draft.table.some(isOwn)
    ? null
    : { reason: 'no_own_meld', pieces: idsOf(played) };
}

export function faultOf(draft: Draft, { code, tiles = [], melds = [] }: Refusal): Fault {
  const rows = melds.length ? melds.flatMap((at) => draft.table[at] ?? []) : draft.table.flat();
  const named = rows.filter((piece) => tiles.includes(piece.tile));
  return { reason: code, pieces: idsOf(named.length || !melds.length ? named : rows) };
}
