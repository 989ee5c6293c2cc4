/** The home screen, and starting a game from it. */

import { counted, listed } from './app';

export const home = {
  me: (name: string) => `${name}: my picture and settings`,
  played: (count: number) => `${count} played`,
  won: (count: number) => `${count} won`,
  parents: 'Parents',
  sharers: 'Who is playing?',
  things: 'Things to do',
  newGame: 'New game',
  lessons: 'Lessons',
  puzzles: 'Puzzles',
  games: 'Your games',
  over: 'Finished',
  empty: 'Let’s play!',
  addFamily: 'Add your family',
  offline: 'No connection. Showing the last we knew.',
  push: 'Tell me when it is my turn',
  offer: 'Shall we learn how to play?',
  accept: 'Yes!',
  decline: 'Not now',
};

export const card = {
  yours: 'Your turn!',
  queued: 'Your move is on its way',
  waiting: (name: string) => `Waiting for ${name}`,
  asleep: (name: string) => `${name} is asleep`,
  youWon: 'You won!',
  won: (names: string[]) => `${listed(names)} won`,
  abandoned: 'Put away',
  with: (names: string[]) => `with ${listed(names)}`,
};

export const newGame = {
  title: 'Who plays?',
  family: 'Family',
  bots: 'Bots',
  levels: {
    chick: { name: 'Chick', detail: 'Easiest' },
    bunny: { name: 'Bunny', detail: 'Easy' },
    fox: { name: 'Fox', detail: 'Tricky' },
    owl: { name: 'Owl', detail: 'Hardest' },
    buddy: { name: 'Buddy', detail: 'Like you' },
  },
  edition: 'Tiles',
  editions: {
    reduced: { name: 'Small box', detail: '42 tiles, up to 3 players' },
    extended: { name: 'Big box', detail: '82 tiles, up to 4 players' },
  },
  houseRule: 'House rule',
  houseRuleHint: 'The table’s tiles may be used on your opening turn.',
  seated: (count: number) => `${counted(count, 'player')} chosen`,
  start: 'Play!',
};
