/** What the parents' pages say, apart from the dashboard's. */

export const frame = {
  pages: 'Parents’ pages',
  tabs: {
    overview: 'Overview',
    history: 'History',
    family: 'Family',
    devices: 'Devices',
    data: 'Data',
  },
  closed: 'This part is for parents',
  refusal: 'Your games are waiting at home.',
};

export const unlocking = {
  who: 'Which parent are you?',
  secret: (name: string) => `${name}’s PIN or password`,
  action: 'Unlock',
};
