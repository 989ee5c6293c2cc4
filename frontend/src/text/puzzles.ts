/** What is said to a child at their puzzles. */

export const puzzles = {
  title: 'Puzzles',
  progress: (at: number, of: number) => `Puzzle ${at} of ${of}`,
  find: 'There is something to play here. Can you find it?',
  open: 'Can you find three of your tiles that go together?',
  again: 'You have seen this one before. Can you find it now?',
  solved: 'You found it!',
  next: 'Next',
  skip: 'Another puzzle',
  finished: 'That is all for now. Well done!',
  putOff: 'That is all for now.',
  none: 'No puzzles just now. Play a game!',
  more: 'More puzzles',
};
