/** What is said to a child at their puzzles. */

export const puzzles = {
  title: 'Puzzles',
  progress: (at: number, of: number) => `Puzzle ${at} of ${of}`,
  find: 'You can play here! Can you see how?',
  open: 'Find three of your tiles that go together.',
  again: 'This one is back! Can you see it now?',
  solved: 'You found it!',
  next: 'Next',
  skip: 'Another puzzle',
  finished: 'That is all for now. Well done!',
  putOff: 'That is all for now.',
  none: 'No puzzles just now. Play a game!',
  more: 'More puzzles',
};
