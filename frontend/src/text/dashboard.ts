/** What the parents' dashboard says. Dates arrive here already written out. */

import type { Advice, GameSummary, Share } from '../api/dashboard';
import type { Tactic } from '../play/message';
import { counted, listed } from './app';

export const percent = ({ found, chances }: Share): string =>
  chances ? `${Math.round((100 * found) / chances)}%` : '–';

export const outOf = ({ found, chances }: Share): string => `${found} of ${chances}`;

export const tactics: Record<Tactic, { name: string; doing: string; how: string }> = {
  add: {
    name: 'Add',
    doing: 'adding to a meld',
    how: 'looking along the table for a meld that one more tile would fit',
  },
  lay: {
    name: 'Lay',
    doing: 'laying a new meld',
    how: 'sorting the rack to spot three tiles that go together',
  },
  borrow: {
    name: 'Borrow',
    doing: 'borrowing a tile',
    how: 'borrowing a spare tile from a meld of four or more',
  },
  divide: {
    name: 'Divide',
    doing: 'dividing a sequence',
    how: 'dividing a long sequence to get at a tile in its middle',
  },
  free_joker: {
    name: 'Free a joker',
    doing: 'freeing a joker',
    how: 'swapping a tile for a joker on the table and using that joker',
  },
};

export const doings = (used: readonly Tactic[]): string =>
  listed(used.map((tactic) => tactics[tactic].doing));

export function advice(name: string, { kind, tactic }: Advice): string {
  if (tactic) return `Next, practise ${tactics[tactic].how}.`;
  return kind === 'too_few_games'
    ? `${name} has finished too few games to say what to practise.`
    : 'No tactic stands out as needing practice, so just keep playing.';
}

export const editions = { reduced: 'Small box', extended: 'Big box' };

export const games = {
  between: ({ seats }: GameSummary) => listed(seats.map((seat) => seat.name)),
  outcome({ seats, status, turn, winners, damaged }: GameSummary): string {
    const names = (indexes: number[]) => listed(indexes.map((at) => seats[at]?.name ?? ''));
    if (damaged) return 'This game’s record is damaged';
    if (status === 'abandoned') return 'Put away unfinished';
    if (turn !== null) return `Waiting for ${names([turn])}`;
    return `${names(winners)} ${winners.length > 1 ? 'shared the win' : 'won'}`;
  },
  lastMove: (ago: string) => `Last move ${ago}`,
};

export const chart = { figures: 'Show the figures', when: 'When' };

export const overview = {
  title: 'Overview',
  running: 'Under way',
  noneRunning: 'No game is under way.',
  newGame: 'Start a game',
  allRunning: (count: number) => `See all ${count}`,
  week: 'This week',
  weekSum: (count: number) => `${counted(count, 'game')} finished in the last seven days.`,
  finished: 'Games finished',
  played: (count: number) => `${count ? counted(count, 'game') : 'No games'} this week`,
  newest: (tactic: Tactic) => `Newest tactic: ${tactics[tactic].doing}`,
  learning: 'See what they are learning',
  noChildren: 'Children',
  addChild: 'Add a child',
  noChildrenYet: 'Add a child, and you will see here what they are learning.',
};

export const history = {
  title: 'History',
  filters: 'Filter',
  filtered: (count: number) => `Filter (${count} set)`,
  player: 'Player',
  edition: 'Box',
  result: 'Result',
  since: 'From',
  until: 'To',
  anyone: 'Anyone',
  any: 'Any',
  results: (ofPlayer: boolean) => ({
    won: ofPlayer ? 'They won' : 'A person won',
    lost: ofPlayer ? 'They did not win' : 'A bot won',
    finished: 'Finished',
    playing: 'Under way',
    abandoned: 'Put away',
  }),
  zone: (zone: string) => `Dates are in your family’s time zone, ${zone.replaceAll('_', ' ')}.`,
  clear: 'Clear',
  games: 'Games',
  none: 'No game has been played yet.',
  noneMatch: 'No game fits this filter.',
  newer: 'Newer',
  older: 'Older',
};

export const replay = {
  title: 'Replay',
  table: 'The table',
  emptyTable: 'Nothing on the table yet',
  racks: 'Racks and pile',
  rack: (name: string, tiles: number) => `${name} · ${counted(tiles, 'tile')}`,
  pile: 'Pile',
  pileOrder: 'The next tile to be drawn is the first.',
  hidden: 'Racks and pile stay hidden until the game is over, from parents too.',
  scrubber: 'Step of the game',
  step: (step: number, steps: number) => `Step ${step} of ${steps}`,
  previous: 'Previous step',
  next: 'Next step',
  play: 'Play',
  pause: 'Pause',
  created: 'The box is opened.',
  dealt: 'The tiles are dealt.',
  starts: (name: string) => `${name} draws highest and starts.`,
  drew: (name: string, tile: string | null) => `${name} draws ${tile ? `a ${tile}` : 'a tile'}.`,
  passed: (name: string) => `${name} passes.`,
  played: (name: string, tiles: number, used: readonly Tactic[]) =>
    `${name} plays ${counted(tiles, 'tile')} by ${doings(used)}.`,
  handedOver: 'A player leaves, and a bot takes their seat.',
  noPlay: 'There was nothing to play.',
  unaided: 'Found without help.',
  helped: (hint: number) => (hint ? 'Found with a hint.' : 'Found after a nudge.'),
  missed: (tactic: Tactic, tiles: string) =>
    `Could have played ${tiles} by ${tactics[tactic].doing}.`,
  missedLong: (tiles: string) => `Could have played ${tiles}, but only in several steps.`,
};

export const learning = {
  title: 'Learning',
  totals: (played: number, won: number) => `${counted(played, 'game')} played, ${won} won`,
  evidence: (share: Share) => `Lately found without help ${outOf(share)} times.`,
  history: 'Games',
  controls: 'Settings',
  tooFew: (games: number, needed: number) =>
    `Too few games for a trend: it takes ${needed}, and there ${games === 1 ? 'is' : 'are'} ${games} so far.`,
  plays: 'Plays found without help',
  playsSum: (share: Share, games: number) =>
    share.chances
      ? `With something to play, they found it ${outOf(share)} times in their last ${counted(games, 'game')}.`
      : 'There has been nothing to find yet.',
  found: 'Found',
  share: 'Share',
  trend: (what: string, shares: string[]) => `${what}, oldest first: ${shares.join(', ')}.`,
  grown: 'Growing',
  games: 'Games',
  played: 'Played',
  won: 'Won',
  byMonth: 'Games played and won in each of the last six months',
  tactics: 'Tactics',
  tacticsNote:
    'How often each was found without help, when it was the simplest play and took one step.',
  tacticSum: (share: Share) =>
    share.chances ? `Found ${outOf(share)}` : 'Not yet the simplest play',
  firstUse: (day: string) => `First used ${day}`,
  notUsed: 'Not yet used without help',
  hints: 'Hints',
  hintsSum: (hints: number, nudges: number, turns: number) =>
    `A hint on ${hints} of ${counted(turns, 'turn')}${nudges ? `, and just a nudge on ${nudges}` : ''}.`,
  hintsChart: 'Share of turns with a hint or a nudge',
  hintsColumns: ['Turns', 'With a hint', 'With a nudge'],
  best: 'Best move',
  bestSum: (tiles: number, used: readonly Tactic[], day: string) =>
    `Played ${counted(tiles, 'tile')} without help by ${doings(used)}, on ${day}.`,
  noBest: 'The first play found without help will show here.',
  watch: 'Watch it',
  puzzles: 'Puzzles',
  puzzlesNote: 'A play missed in a game comes back as a puzzle in their app.',
  noPuzzles: 'None has been tried yet.',
  puzzlesChart: 'How their puzzles went, for each tactic',
  outcomes: { solved: 'Solved', helped: 'Solved with a hint', skipped: 'Skipped' },
  latestPuzzles: 'The latest, and where each came from',
};

export const data = {
  title: 'Your data',
  keep: 'Take a copy',
  keepNote: 'Neither file holds a password, or the hidden tiles of a game under way.',
  spreadsheet: 'History for a spreadsheet',
  spreadsheetNote: 'A CSV file with one row for each game.',
  everything: 'Everything',
  everythingNote: 'A JSON file with players, settings, every move, hints and puzzles.',
  erase: 'Erase one player',
  eraseNote:
    'Their name, devices, hints, puzzles and figures go. Other people’s games keep a nameless seat. You will find it at the end of their settings.',
  toFamily: 'Choose a player',
  remove: 'Delete the whole family',
  removeNote: 'Every player, game and figure goes for good, and every device is signed out.',
  removeAsk: 'Delete the family…',
  confirm: (name: string) => `This cannot be undone. To go on, type the family’s name: ${name}`,
  name: 'Family name',
  removeNow: 'Delete everything',
};
