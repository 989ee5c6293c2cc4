/** Turns events into scenes to play out, by winding the latest view back through them. */

import { authorAt } from '../../api/authors';
import type { GameEvent, View } from '../../api/types';
import { STAGGER_MS } from '../../board/flight';
import type { Meld, Table, Tile } from '../../draft/tiles';
import { drawPicture, tacticPictures, type Message } from '../../play/message';
import { t } from '../../text/catalogue';
import { tileName, tileNames } from '../../text/tiles';

/** What a seat can see of the game at some point. */
export interface Moment {
  table: Table;
  rack: Meld | null;
  /** How many tiles each seat holds. */
  tiles: number[];
  pile: number;
  /** The seat that is playing. */
  turn: number | null;
}

export interface Scene extends Moment {
  /** The version that has been seen once this scene is over. */
  version: number;
  message: Message;
  ms: number;
  /** One round of the starting draw, and who won it if anyone did. */
  startingDraw?: { round: { seat: number; tile: Tile }[]; starter: number | null };
}

const SETTLE_MS = 600;
const BEAT_MS = 1200;
const STARTING_DRAW_MS = 2400;

export const momentOf = ({ table, rack, seats, pile, turn }: View): Moment => ({
  table,
  rack,
  tiles: seats.map((seat) => seat.tiles),
  pile,
  turn,
});

/** The scenes for the events after version `from`. `opening` starts with how things stood then. */
export function scenesOf(view: View, events: GameEvent[], from: number, opening: boolean): Scene[] {
  const scenes: Scene[] = [];
  let after = momentOf(view);
  for (const event of events.filter(({ version }) => version > from).reverse()) {
    const before = rewound(after, event, view.you);
    scenes.unshift(...show(event, before, after, view));
    after = before;
  }
  const [first] = scenes;
  if (!opening || !first) return scenes;
  const message: Message = from ? { text: t('prompt-catching-up'), icon: 'eye' } : first.message;
  return [{ ...after, turn: first.turn, version: from, message, ms: SETTLE_MS }, ...scenes];
}

const isMove = (event: GameEvent) =>
  event.type === 'melds_committed' || event.type === 'tile_drawn' || event.type === 'turn_passed';

export const lastMoveOf = (seat: number | null, events: GameEvent[]): GameEvent | undefined =>
  events.findLast((event) => isMove(event) && event.seat === seat);

/** What is new to a player: the table as they left it, if it has changed, and a tile they drew. */
export function newsFor(
  seat: number | null,
  events: GameEvent[],
): { since: Table | null; drawn: Tile | null } {
  const own = lastMoveOf(seat, events);
  const plays = events.filter((event) => event.type === 'melds_committed');
  const first = seat === null ? plays.at(-1) : plays.find((p) => p.version > (own?.version ?? 0));
  return { since: first?.before ?? null, drawn: own?.type === 'tile_drawn' ? own.tile : null };
}

const adding = (tiles: number[], seat: number, count: number): number[] =>
  tiles.map((held, at) => (at === seat ? held + count : held));

function rewound(after: Moment, event: GameEvent, you: number | null): Moment {
  const { rack, tiles, pile } = after;
  switch (event.type) {
    case 'tiles_dealt':
      return {
        ...after,
        rack: rack && [],
        tiles: tiles.map(() => 0),
        pile: tiles.reduce((sum, held) => sum + held, pile),
      };
    case 'tile_drawn': {
      const drawnAt = event.seat === you && event.tile ? rack?.lastIndexOf(event.tile) : -1;
      return {
        ...after,
        rack: rack && rack.filter((_, at) => at !== drawnAt),
        tiles: adding(tiles, event.seat, -1),
        pile: pile + 1,
      };
    }
    case 'melds_committed':
      return {
        ...after,
        table: event.before,
        rack: rack && event.seat === you ? [...rack, ...event.played] : rack,
        tiles: adding(tiles, event.seat, event.played.length),
      };
    default:
      return after;
  }
}

function show(event: GameEvent, before: Moment, after: Moment, view: View): Scene[] {
  const { version } = event;
  const turn = 'seat' in event ? event.seat : null;
  const nameOf = (seat: number | null) => authorAt(view.seats[seat ?? -1], version).name;
  const who = (seat: number | null) => ({ you: seat === view.you, name: nameOf(seat) });
  const { avatar } = authorAt(view.seats[turn ?? -1], version);
  const scene = (message: Message, ms = BEAT_MS): Scene => ({
    ...after,
    turn,
    version,
    message,
    ms,
  });

  switch (event.type) {
    case 'tiles_dealt': {
      const count = Math.max(...event.tiles);
      return [
        scene(
          { text: t('recap-dealt', { tiles: count }), picture: drawPicture },
          SETTLE_MS + count * STAGGER_MS,
        ),
      ];
    }
    case 'starter_drawn':
      return event.rounds.map((round, at) => {
        const starter = at === event.rounds.length - 1 ? event.starter : null;
        const message: Message =
          starter === null
            ? { text: t('recap-tie'), icon: 'again' }
            : {
                text: t('recap-starts', who(starter)),
                avatar: authorAt(view.seats[starter], version).avatar,
              };
        return { ...scene(message, STARTING_DRAW_MS), startingDraw: { round, starter } };
      });
    case 'tile_drawn': {
      const { tile } = event;
      const unseen = t('recap-drew-unseen', who(turn));
      if (!tile) return [scene({ text: unseen, avatar, picture: drawPicture })];
      const text = t('recap-drew-tile', { ...who(turn), tile: tileName(tile) });
      return [scene({ text, tiles: [tile], publicText: unseen })];
    }
    case 'turn_passed':
      return [scene({ text: t('recap-passed', who(turn)), avatar, icon: 'pass' })];
    case 'seat_handed_over':
      return [
        scene(
          {
            text: t('recap-handed-over', {
              name: nameOf(turn),
              bot: view.seats[event.seat]?.name ?? '',
            }),
            avatar,
            icon: 'bot',
          },
          2 * BEAT_MS,
        ),
      ];
    case 'melds_committed': {
      if (turn === view.you) return [scene({ text: t('recap-played'), icon: 'star' }, SETTLE_MS)];
      let { tiles } = before;
      return event.steps.map(({ tactic, played, moved, table }, at) => {
        const last = at === event.steps.length - 1;
        const text = t(`recap-step-${tactic}`, { name: nameOf(turn) });
        const detail = tileNames([...played, ...moved]);
        tiles = adding(tiles, event.seat, -played.length);
        return {
          ...scene({ text, detail, avatar, ...tacticPictures[tactic] }),
          ...(last ? {} : { table, tiles, version: version - 1 }),
          ms: BEAT_MS + played.length * STAGGER_MS,
        };
      });
    }
    default:
      return [];
  }
}
