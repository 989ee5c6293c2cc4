/** What the parents' pages say, apart from the dashboard's. */

import { counted } from './app';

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

export const roles = { child: 'Child', relative: 'Relative', parent: 'Parent' };

export const family = {
  title: 'Family',
  players: 'Players',
  welcome: 'Welcome! Who else plays?',
  welcomeDetail: 'Children and relatives need only a name and a picture.',
  devices: (count: number) => (count ? counted(count, 'device') : 'no device yet'),
  connect: (name: string) => `Connect a device for ${name}`,
  add: 'Add a player',
  password: 'Choose your password',
  play: 'Start a game',
  about: 'Name and time zone',
  zoneHint: 'Players who are in the family’s time zone move with it.',
};

export const newPlayer = {
  name: 'Name',
  role: 'Who are they?',
  roleHints: {
    child: 'You set their hints, bedtime and notifications.',
    relative: 'An adult who plays, and sees none of these pages.',
    parent: 'Can do all that you can. They choose a password once they are in.',
  },
  add: 'Add',
};

export const inviting = {
  title: (name: string) => `Connect ${name}`,
  where: 'Where is the device?',
  near: 'Nearby',
  far: 'Far away',
  thisDevice: 'This device',
  link: 'Link to send',
  orCode: 'Or they can type this code:',
  message: (name: string) => `${name}, come and play Rummy with us! Open this link:`,
  share: 'Send',
  copy: 'Copy',
  copied: 'Copied',
  copyYourself: 'Hold or right-click the link to copy it.',
  homeOnly: 'This address works only on your home network. Playing from afar needs an HTTPS one.',
  joined: (name: string) => `${name} is in!`,
  done: 'Done',
};

export const playerPage = {
  title: 'Player',
  about: 'Name and picture',
  saveName: 'Save name',
  help: 'Help in a game',
  hints: 'Hints',
  hintDepths: [
    { label: 'Off', hint: 'No hint button.' },
    { label: 'Yes or no', hint: 'Says only whether there is a play.' },
    { label: 'A tile', hint: 'Goes on to point at a tile.' },
    { label: 'The move', hint: 'Goes on to show the whole move, step by step.' },
  ],
  nudges: 'Nudges',
  nudgeRate: (percent: number) =>
    ({ 0: 'Never', 25: 'Rarely', 50: 'Often', 100: 'Always' })[percent] ?? `${percent}%`,
  nudgeHint:
    'How often to say “you have something to play” before a draw. For a beginner, try “Often”.',
  readAloud: 'Read aloud',
  readAloudHint: 'Prompts and hints are spoken.',
  stickers: 'Stickers',
  stickersHint: 'Six fixed pictures. There is no chat.',
  devices: 'Devices',
  connect: 'Connect a device',
  learning: (name: string) => `What ${name} is learning`,
  own: 'My password, PIN and notifications',
  erase: (name: string) => `Erase ${name}`,
  eraseTitle: (name: string) => `Erase ${name} for good?`,
  eraseDetail:
    'Their name, devices, hints and results are removed. A bot takes their seat in running games, and past games show “Someone”. This cannot be undone.',
};

export const devices = {
  title: 'Devices',
  signedIn: 'Signed in',
  about: 'One tablet can hold several players, who take turns by picture.',
  thisOne: 'This device',
  lastUsed: (at: Date) => `Last used ${at.toLocaleDateString([], { dateStyle: 'medium' })}`,
  share: 'Who plays here',
  shareHint: 'With several players, the parents’ pages ask for a PIN or password.',
  pinOptional: '4 to 8 digits. Optional: your password also unlocks.',
};

export const https = {
  title: 'What HTTPS would add',
  works: 'The game works as it is on your home network. With an HTTPS address you also get:',
  adds: [
    'play with relatives far away',
    'notifications when it is your turn',
    'an installed app that opens offline',
    'passwords and games encrypted on the network',
  ],
  how: 'The hosting guide, docs/hosting.md, shows two ways: Caddy with a domain, and Tailscale without one.',
  elsewhere: 'This page is on plain HTTP. For notifications and installing, use',
};
