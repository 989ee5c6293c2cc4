/** Words that any screen may need. Each area of the app has a module of its own beside this. */

export const app = {
  name: 'Rummy for Kids',
  home: 'Home',
  back: 'Back',
  close: 'Close',
  tryAgain: 'Try again',
  asleep: 'asleep',
  lost: 'There is nothing here.',
  unreachable: 'The game cannot be reached just now.',
  failed: 'That did not work. Please try again.',
};

export const titled = (screen: string): string => `${screen} · ${app.name}`;

export const listed = (words: readonly string[]): string =>
  new Intl.ListFormat('en-GB').format(words);

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export const forms = {
  reveal: 'Show what is typed',
  save: 'Save',
  saved: 'Saved',
  notSaved: (why: string) => `Not saved. ${why}`,
  cancel: 'Cancel',
};
