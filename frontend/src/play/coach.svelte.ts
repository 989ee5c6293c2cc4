/** Help in three steps: whether there is a play, which tile to look at, and the move played out. */

import { identify } from '../draft/identify';
import { idsOf, keyOf, pick, tilesOf, type Layout, type PieceId, type Row } from '../draft/pieces';
import type { Meld, Table, Tile } from '../draft/tiles';
import { t } from '../text/catalogue';
import { tileName, tileNames } from '../text/tiles';
import { PlaybackTimer } from './playback-timer';
import { drawPicture, tacticPictures, type Message, type Tactic } from './message';
import type { Turn } from './turn.svelte';

/** One small part of a move, with the table as it is afterwards. */
export interface Step {
  tactic: Tactic;
  played: Meld;
  moved: Meld;
  table: Table;
}

export interface Hint {
  playable: boolean;
  tile?: Tile | null;
  steps?: readonly Step[];
}

export interface HintSource {
  /** How many of the three steps this player may have. */
  depth: number;
  /** Null if no answer can be had. */
  ask(depth: 1 | 2 | 3): Promise<Hint | null>;
}

const LOOK_MS = 1300;
const WATCH_MS = 1700;

export class Coach {
  /** How many steps of help have been given for this position. */
  given = $state(0);
  hinted = $state.raw<readonly PieceId[]>([]);
  /** While a move is being played out: what to show in place of the player's draft. */
  scene = $state.raw<{ layout: Layout; message: Message } | null>(null);
  /** Whether the advice is to draw or pass. */
  stuck = $state(false);

  readonly #turn: Turn;
  readonly #timer = new PlaybackTimer();
  #latest: Hint | null = null;
  #asking = false;
  /** The rack's part in the move that was played out. It stays lit for the child's own try. */
  #toPlay: PieceId[] = [];

  constructor(turn: Turn) {
    this.#turn = turn;
  }

  /** Gives the next step of help, or the last one again. */
  async help(source: HintSource, passing: boolean): Promise<void> {
    if (this.#asking) return;
    if (this.given < source.depth && !this.stuck && !(await this.#ask(source))) return;
    const hint = this.#latest;
    if (!hint) return;
    if (hint.steps?.length) return this.demonstrate(hint.steps);

    const { tile } = hint;
    this.stuck = !hint.playable;
    this.hinted = tile ? idsOf(pick(this.#turn.draft.start.rack, [tile])) : [];
    if (tile) this.#say({ text: t('hint-tile', { tile: tileName(tile) }), tiles: [tile] });
    else if (hint.playable) this.#say({ text: t('hint-playable'), icon: 'eye' });
    else if (passing) this.#say({ text: t('hint-none', { passing }), icon: 'pass' });
    else this.#say({ text: t('hint-none', { passing }), picture: drawPicture });
  }

  /** Plays a move out from the start of the turn, then hands the board back for the child to try. */
  async demonstrate(steps: readonly Step[]): Promise<void> {
    const pause = this.#timer.begin();
    const { start } = this.#turn.draft;
    this.#turn.letGo();
    this.#toPlay = idsOf(
      pick(
        start.rack,
        steps.flatMap((step) => step.played),
      ),
    );
    let layout = start;
    for (const { tactic, played, moved, table } of steps) {
      const detail = tileNames([...played, ...moved]);
      const message = { text: t(`hint-step-${tactic}`), detail, ...tacticPictures[tactic] };
      const leaving = pick(layout.rack, played);
      const rack = tilesOf(layout.rack.filter((piece) => !leaving.includes(piece)));
      const next = identify(layout, table, rack);
      const arrived = layout.rack.filter((piece) => !next.rack.includes(piece));

      this.hinted = idsOf([...arrived, ...movers(layout, next, moved)]);
      this.scene = { layout, message: asHint(message) };
      if (!(await pause(LOOK_MS))) return;
      this.scene = { ...this.scene, layout: next };
      if (!(await pause(WATCH_MS))) return;
      layout = next;
    }
    this.skip();
  }

  skip(): void {
    this.#timer.stop();
    this.scene = null;
    this.hinted = this.#toPlay;
    this.#turn.remark = { text: t('hint-your-go'), icon: 'hand', tone: 'hint' };
  }

  /** Forgets the help given, which was for another position. */
  reset(): void {
    this.#timer.stop();
    this.#latest = this.scene = null;
    this.given = 0;
    this.hinted = [];
    this.stuck = false;
  }

  async #ask(source: HintSource): Promise<boolean> {
    const { table } = this.#turn.draft.start;
    this.#asking = true;
    const hint = await source.ask((this.given + 1) as 1 | 2 | 3).finally(() => {
      this.#asking = false;
    });
    if (table !== this.#turn.draft.start.table) return false;
    if (!hint) {
      this.#turn.remark = { text: t('hint-unavailable'), icon: 'offline', tone: 'hint' };
      return false;
    }
    this.#latest = hint;
    this.given += 1;
    return true;
  }

  #say(message: Message): void {
    this.#turn.remark = asHint(message);
  }
}

const asHint = (message: Message): Message => ({
  ...message,
  tone: 'hint',
  publicText: t('hint-public'),
});

/** The pieces that `moved` names. Of two copies, it means the one whose row has changed. */
function movers(before: Layout, after: Layout, moved: Meld): Row {
  const untouched = after.table.map(keyOf);
  return pick(before.table.filter((row) => !untouched.includes(keyOf(row))).flat(), moved);
}
