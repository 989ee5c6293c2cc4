/** A player's settings, on their own page and on the parents'. */

import { counted } from './app';

export const pictures = {
  legend: 'Picture',
  names: {
    cat: 'Cat',
    dog: 'Dog',
    panda: 'Panda',
    frog: 'Frog',
    lion: 'Lion',
    pig: 'Pig',
    bear: 'Bear',
    koala: 'Koala',
    penguin: 'Penguin',
    monkey: 'Monkey',
    tiger: 'Tiger',
    elephant: 'Elephant',
  },
};

export const me = {
  picture: 'My picture',
  seen: 'Your parents can look at your games.',
  grownUps: 'For grown-ups',
  more: 'More settings',
  shared: 'This device is shared, so a parent changes your other settings.',
  signOut: 'Sign out',
  signOutTitle: (names: string, device: string | null) =>
    `Sign ${names} out ${device ? `on that ${device}` : 'here'}?`,
  signOutDetail: (password: boolean) =>
    `Games are kept. Coming back takes ${password ? 'a password or ' : ''}a new code from a parent.`,
};

export const clock = {
  title: 'Day and night',
  zone: 'Time zone',
  useDevice: (zone: string) => `Use this device’s: ${zone.replaceAll('_', ' ')}`,
  from: 'From',
  until: 'Until',
  quiet: { label: 'Quiet hours', hint: 'Notifications wait, and the others see a moon.' },
  bedtime: { label: 'Bedtime', hint: 'Moves wait until morning. No game is lost.' },
};

export const notices = {
  title: 'Notifications',
  here: 'Tell me on this device',
  what: 'When it is my turn, and when a game ends.',
  allow: 'Allow notifications',
  allowHint: (name: string) => `Then turn them on under ${name}’s picture, on their device.`,
  parentDecides: 'A parent decides about these. They are off.',
  needHttps: 'These need an HTTPS address, which a parent can set up.',
  needInstall: 'Put the game on your Home Screen first.',
  unsupported: 'This browser cannot show them.',
  refused: 'The browser is blocking them. Allow them in its settings for this site.',
  failed: 'The browser could not turn them on. Please try again.',
  reminder: 'One reminder when a turn waits',
  reminderHint: 'It comes as a notification or an email.',
  reminderAfter: (days: number | null) => (days ? `After ${counted(days, 'day')}` : 'Never'),
  email: 'Email address',
  emailHint: 'Optional. It is used for nothing else.',
  saveEmail: 'Save email address',
  byEmail: 'Tell me by email',
  byEmailHint: 'Only when no notification can reach you.',
};

export const installing = {
  title: 'Put it on your Home Screen',
  iosSteps: ['Tap Share.', 'Tap “Add to Home Screen”.', 'Open the new icon.'],
  iosCode: 'If it asks for a code, get one here.',
  iosType: 'If it asks for a code, type this:',
  install: 'Install the app',
  byMenu: 'Choose “Install” or “Add to Home screen” in the browser’s menu.',
  anotherDevice: 'Another device',
  getCode: 'Get a code for me',
  codeHint: 'A code signs you in on an installed app or another device.',
};

export const codes = {
  qr: (name: string) => `QR code that signs ${name} in`,
  scan: (host: string) => `Scan it, or type this at ${host}`,
  until: (end: Date) =>
    `It works once, until ${end.toLocaleString([], { weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' })}.`,
};

export const secrets = {
  password: 'Password',
  none: 'Choose a username and password, so that you can always sign in again.',
  current: 'Current password',
  next: 'New password',
  savePassword: 'Save password',
  signsOut: 'At least 8 characters. Your other devices will be signed out.',
  pinTitle: 'PIN',
  pinWhy: 'It unlocks the parents’ pages on a shared device. So does your password.',
  pin: (has: boolean) => (has ? 'New PIN' : 'Choose a PIN'),
  pinHint: '4 to 8 digits.',
  savePin: 'Save PIN',
  removePin: 'Remove PIN',
};
