/** What is wrong with a draft, as pieces to point at. */

import { laid, type Draft } from './draft';
import { flawIn, type Flaw } from './melds';
import { idsOf, tilesOf, type PieceId } from './pieces';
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

/** The first fault that shows without asking the referee, if there is one. */
export function faultIn(draft: Draft): Fault | null {
  const flawed = draft.table.flatMap((row) => {
    const flaw = flawIn(tilesOf(row));
    if (!flaw) return [];
    return {
      reason: flaw.kind,
      pieces: idsOf(row.filter(({ tile }) => flaw.tiles.includes(tile))),
    };
  });
  if (!laid(draft).length) return { reason: 'nothing_played', pieces: [] };
  const reason = flawed[0]?.reason;
  if (!reason) return null;
  const alike = flawed.filter((fault) => fault.reason === reason);
  return { reason, pieces: alike.flatMap((fault) => fault.pieces) };
}

export function faultOf(draft: Draft, { code, tiles = [], melds = [] }: Refusal): Fault {
  const rows = melds.length ? melds.flatMap((at) => draft.table[at] ?? []) : draft.table.flat();
  const named = rows.filter((piece) => tiles.includes(piece.tile));
  return { reason: code, pieces: idsOf(named.length || !melds.length ? named : rows) };
}
