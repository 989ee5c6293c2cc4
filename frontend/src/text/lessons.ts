/** What the lessons say. Each has one task for each of its exercises. */

export const lessons = {
  groups: {
    title: 'Groups',
    tasks: ['Same number, different colours. Put them together!', 'Find three with one number.'],
    learnt: 'You can make a group!',
  },
  sequences: {
    title: 'Sequences',
    tasks: ['One colour, counting up. Put them together!', 'Find three that count up.'],
    learnt: 'You can make a sequence!',
  },
  joker: {
    title: 'The joker',
    tasks: ['The joker can be any tile. Fill the gap!', 'Make a group with the joker.'],
    learnt: 'You can use the joker!',
  },
  opening: {
    title: 'Opening',
    tasks: ['To start, lay three tiles of your own.', 'Nothing goes together? Draw a tile.'],
    learnt: 'You know how to start!',
  },
  add: {
    title: 'Add',
    tasks: ['The table is for everyone. Add your 9!', 'Which of your tiles fits?'],
    learnt: 'You can add to the table!',
  },
  borrow: {
    title: 'Borrow',
    tasks: ['Borrow the red 5 to make a group.', 'Borrow an 8 to make a sequence.'],
    learnt: 'You can borrow a tile!',
  },
  divide: {
    title: 'Divide',
    tasks: [
      'Take the 4 from the middle. Make a group!',
      'Take a tile from the middle, and use it.',
    ],
    learnt: 'You can divide a sequence!',
  },
  'free-joker': {
    title: 'Free the joker',
    tasks: ['Put your 8 in for the joker. Then use the joker!', 'Free the joker, and use it.'],
    learnt: 'You can free a joker!',
  },
};

export type LessonName = keyof typeof lessons;

export const school = {
  title: 'Lessons',
  choose: 'Pick a lesson!',
  done: 'Done:',
  progress: (at: number, count: number) => `Exercise ${at} of ${count}`,
  right: 'Well done!',
  otherWay: 'That works too! Now try it my way.',
  next: 'Next lesson',
  play: 'Play a game',
};
