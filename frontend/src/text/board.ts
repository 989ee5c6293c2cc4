/** The board's labels, and what is said while a turn is being made. */

import { counted } from './app';

interface Notes {
  fresh: boolean;
  hinted: boolean;
  faulty: boolean;
}

export const board = {
  table: 'Table',
  rack: 'Your rack',
  newMeld: 'Start a new meld',
  backToRack: 'Put back on your rack',
  tidy: 'Tidy the table',
  scrollUp: (zone: string) => `Scroll the ${zone} up`,
  scrollDown: (zone: string) => `Scroll the ${zone} down`,
  piece: (name: string, { fresh, hinted, faulty }: Notes) =>
    [name, fresh && 'new', hinted && 'hinted', faulty && 'does not fit'].filter(Boolean).join(', '),
};

export const tools = {
  name: 'Tools',
  undo: 'Undo',
  startOver: 'Start over',
  sort: { colour: 'Sort by colour', number: 'Sort by number' },
  hint: 'Hint',
  draw: (pile: number) => `Draw a tile, ${pile} in the pile`,
  pile: (pile: number) => `${counted(pile, 'tile')} in the pile`,
  pass: 'Pass',
  done: 'Done',
  repeat: 'Say it again',
  skip: 'Skip',
};

export const giveUp = {
  title: (passing: boolean) => `Put your tiles back and ${passing ? 'pass' : 'draw'}?`,
  yes: (passing: boolean) => (passing ? 'Pass' : 'Draw'),
  no: 'Keep playing',
};

/** For screen readers only. */
export const announced = {
  moved: (tiles: string, meld: string) => `Moved ${tiles}. ${meld}.`,
  racked: (tiles: string) => `${tiles} on your rack.`,
  tidied: 'The melds are closer together.',
  undone: 'Undone.',
  startedOver: 'All tiles are back.',
  sorted: { colour: 'Sorted by colour.', number: 'Sorted by number.' },
};

export const prompts = {
  chooseFirst: 'Tap a tile first, then its place.',
  ready: 'Looks good! Tap the green tick.',
  wait: 'Wait for your turn.',
};

/** A refusal in a child's words, by its code or the kind of flaw in a meld. */
export const reasons: Record<string, string | undefined> = {
  short: 'You need three tiles or more together.',
  repeat: 'Two tiles are the same. Take one away.',
  gap: 'A number is missing. Count up in ones.',
  mixed: 'Use one colour, or one number.',
  too_long: 'That is too many tiles in a row.',
  invalid_meld: 'These tiles do not go together.',
  nothing_played: 'Put down a tile of your own, or draw.',
  not_opened: 'First lay three tiles of your own.',
  table_tile_missing: 'Table tiles stay on the table.',
  tile_not_yours: 'That tile is not yours.',
  pile_empty: 'The pile is empty. You can pass.',
  pile_not_empty: 'There are tiles left. Draw one.',
};

export const hints = {
  playable: 'Yes, you can play! Look again.',
  none: (passing: boolean) => `Nothing fits this time. ${passing ? 'Pass.' : 'Draw a tile.'}`,
  tile: (name: string) => `Look at your ${name}.`,
  yourGo: 'Now you try!',
  unavailable: 'No hint just now. Try again soon.',
  step: {
    add: 'Add to tiles on the table.',
    lay: 'Lay these tiles together.',
    borrow: 'Borrow from the table.',
    divide: 'Divide the sequence.',
    free_joker: 'Free the joker and use it.',
  },
};
