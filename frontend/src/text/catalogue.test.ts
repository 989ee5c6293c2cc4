import { expect, test } from 'vitest';
import { lookUp, t } from './catalogue';
import { chooseLanguage } from './languages';

test('plurals, lists and choices are the catalogue’s', () => {
  expect([1, 2].map((pile) => t('tools-pile', { pile }))).toEqual([
    '1 tile in the pile',
    '2 tiles in the pile',
  ]);
  expect(t('game-title', { names: ['Ada', 'Mum', 'Fox'] })).toBe('Game of Ada, Mum and Fox');
  expect(t('game-seat', { name: 'Ada', tiles: 1, playing: false })).toBe('Ada, 1 tile');
  expect(t('game-seat', { name: 'Ada', tiles: 9, playing: true })).toBe(
    'Ada, 9 tiles, playing now',
  );
});

test('a name stays text', () => {
  expect(t('card-waiting', { name: '{ $name }' })).toBe('Waiting for { $name }');
});

test('an unknown code has no message', () => {
  expect(lookUp('error-from_a_later_server')).toBeUndefined();
});

test.each([
  [['es-MX', 'en-US'], 'es'],
  [['fr', 'en-US', 'es'], 'en-GB'],
  [['fr'], undefined],
])('a device that wants %j gets %s', (wanted, chosen) => {
  expect(chooseLanguage(wanted, ['en-GB', 'es'])).toBe(chosen);
});
