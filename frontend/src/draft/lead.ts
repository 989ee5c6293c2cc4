/** The way from any draft to a given table, one piece at a time, for the guide's hand to show. */

import { layoutOf, takenIn, type Draft } from './draft';
import { readMeld } from './melds';
import { offeredIn, sameTable, tilesOf, type Piece, type Row } from './pieces';
import { JOKER, type Meld, type Table, type Tile } from './tiles';

/** A piece, and the row to put it with. Without a row it starts a new one. */
export interface Lead {
  piece: Piece;
  onto?: Row;
}

/** `tiles` less one copy of each of `others`. */
function without(tiles: Meld, others: Meld): Tile[] {
  const left = [...tiles];
  for (const tile of others) if (left.includes(tile)) left.splice(left.indexOf(tile), 1);
  return left;
}

const shared = (row: Row, meld: Meld): number => row.length - without(tilesOf(row), meld).length;

/** The next move, `astray` if only starting over will do, or null once the table is `target`. */
export function leadTo(draft: Draft, target: Table): Lead | 'astray' | null {
  const { start, table } = draft;
  const onTable = tilesOf(table.flat());
  const taken = takenIn(draft);
  const toTake = without(target.flat(), tilesOf([...start.table.flat(), ...start.rack]));
  if (without(onTable, target.flat()).length || (taken && taken.tile !== toTake[0]))
    return 'astray';

  const loose = [...table];
  const unmade = target.filter((meld) => {
    const at = loose.findIndex((row) => sameTable([tilesOf(row)], [meld]));
    return at < 0 || !loose.splice(at, 1);
  });
  if (!unmade.length) return null;

  const toLay = without(target.flat(), onTable);
  const own = without(target.flat(), tilesOf(start.table.flat()));
  const layout = layoutOf(draft);
  const inHand = [...layout.rack, ...(taken ? [] : offeredIn(layout))];

  // Adding comes before borrowing, since it may be what gives a meld a tile to spare.
  for (const meld of unmade) {
    const onto = loose.find((row) => shared(row, meld) >= 2 && readMeld(tilesOf(row)));
    const fits = ({ tile }: Piece) =>
      toLay.includes(tile) &&
      without(meld, tilesOf(onto ?? [])).includes(tile) &&
      readMeld([...tilesOf(onto ?? []), tile]);
    const piece = inHand.find(fits);
    if (piece) return { piece, onto };
  }

  // What the player's own tiles go into comes first: the other melds are mostly what that leaves.
  const urgency = (meld: Meld) =>
    Number(meld.some((tile) => own.includes(tile))) +
    Number(!loose.some((row) => shared(row, meld) === meld.length));
  const freed: Piece[] = [];
  for (const meld of unmade.sort((a, b) => urgency(b) - urgency(a))) {
    const onto = beginningOf(meld, loose);
    const missing = without(meld, tilesOf(onto ?? []));
    // Own tiles go on first: a table tile might only join a divided sequence up again.
    const tile = (onto && missing.find((tile) => toLay.includes(tile))) ?? missing[0];
    if (onto) loose.splice(loose.indexOf(onto), 1);
    if (!tile) {
      freed.push(...(onto ?? []).filter((piece) => piece.tile === JOKER));
      continue;
    }
    const from = toLay.includes(tile) ? inHand : [...freed, ...loose.flat()];
    const piece = from.find((piece) => piece.tile === tile);
    return piece ? { piece, onto } : 'astray';
  }
  return 'astray';
}

/** The largest row that is part of `meld`, but for any joker that is still to be freed. */
function beginningOf(meld: Meld, rows: readonly Row[]): Row | undefined {
  return rows
    .filter(
      (row) => shared(row, meld) && without(tilesOf(row), meld).every((tile) => tile === JOKER),
    )
    .sort((a, b) => shared(b, meld) - shared(a, meld))[0];
}
