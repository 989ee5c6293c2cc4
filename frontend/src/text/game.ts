/** What is said at a game's table. `null` for a name means the player who is looking. */

import { counted, listed } from './app';

type Who = string | null;

const subject = (who: Who): string => who ?? 'You';

export const game = {
  title: (names: string[]) => `Game of ${listed(names)}`,
  players: 'Players',
  you: 'You',
  seat: (name: string, tiles: number, turn: boolean) =>
    `${name}, ${counted(tiles, 'tile')}${turn ? ', playing now' : ''}`,
  missing: 'This game is not here any more.',
  offline: 'No connection. Showing the last we knew.',
  nextGame: (names: string[]) => `Next game: your turn with ${listed(names)}`,
};

export const prompts = {
  open: (passing: boolean) => `Your turn! Lay three tiles, or ${passing ? 'pass' : 'draw'}.`,
  play: (passing: boolean) => `Your turn! Play tiles, or ${passing ? 'pass' : 'draw'}.`,
  theirs: (name: string) => `It is ${name}’s turn.`,
  thinking: (name: string) => `${name} is thinking…`,
  asleep: (name: string) => `${name} is asleep, and will play later.`,
  queued: 'Your move will go when we are back online.',
  movedOn: 'The game moved on. Have another look.',
  catchingUp: 'Here is what happened.',
};

export const told = {
  dealt: (tiles: number) => `Everyone gets ${tiles} tiles.`,
  tie: 'A tie! Draw again.',
  starts: (who: Who) => `Highest tile! ${who ? `${who} starts` : 'You start'}.`,
  drew: (who: Who, tile: string | null) => `${subject(who)} drew ${tile ? `a ${tile}` : 'a tile'}.`,
  passed: (who: Who) => `${subject(who)} passed.`,
  played: 'Well played!',
  handedOver: (name: string) => `A bot plays on as ${name}.`,
  step: {
    add: (name: string) => `${name} adds to a meld.`,
    lay: (name: string) => `${name} lays a new meld.`,
    borrow: (name: string) => `${name} borrows a tile.`,
    divide: (name: string) => `${name} divides a sequence.`,
    free_joker: (name: string) => `${name} frees a joker.`,
  },
};

export const nudge = {
  title: 'Wait! You have something to play.',
  look: 'Look again',
  hint: 'Hint',
  anyway: (passing: boolean) => (passing ? 'Pass anyway' : 'Draw anyway'),
};

export const finale = {
  won: (winners: Who[]) =>
    winners.length > 1
      ? `${listed(winners.map(subject))} share the win!`
      : `${winners[0] ? `${winners[0]} wins` : 'You win'}!`,
  abandoned: 'This game was put away.',
  why: {
    out: 'Every tile played. Well done, everyone!',
    blocked: 'Everyone passed, so the fewest tiles win. Well done, everyone!',
    abandoned: 'Nobody lost.',
  },
  standing: (name: string, tiles: number, won: boolean) =>
    `${name}${won ? ', winner' : ''}: ${counted(tiles, 'tile')} left`,
  again: 'Play again',
};

export const handOver = {
  title: (name: string) => `Pass it to ${name}!`,
  take: (name: string) => `I am ${name}`,
  stay: (name: string) => `Still ${name}`,
};

export const bedtime = {
  title: 'The tiles are asleep.',
  detail: (until: Date) =>
    `Your game will wait for you. It wakes up at ${until.toLocaleTimeString([], { timeStyle: 'short' })}.`,
};

export const stickers = {
  send: 'Send a sticker',
  names: { smile: 'Smile', clap: 'Clap', heart: 'Heart', wow: 'Wow', think: 'Hmm', star: 'Star' },
  from: (name: string, sticker: string) => `${name} sent a sticker: ${sticker}`,
};

export const menu = {
  title: 'Menu',
  sound: 'Sound',
  lessons: 'Lessons',
  leave: (who: Who) => (who ? `Go on without ${who}` : 'Leave this game'),
  leaveTitle: (who: Who) => (who ? `Go on without ${who}?` : 'Leave this game?'),
  bot: (who: Who) => `A bot plays for ${who ?? 'me'}`,
  stay: 'Keep playing',
  abandon: 'Put the game away',
  abandonNote: 'A game that is put away counts as nobody’s loss.',
};
