import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ENGLISH, messagesOf, usedIn } from './messages.js';

const english = messagesOf(ENGLISH);
const idsOf = (messages) => messages.map(({ id }) => id).sort();
const translations = readdirSync('src/text', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== ENGLISH)
  .map(({ name }) => name);

test('no message is defined twice', () => {
  expect(idsOf(english)).toEqual([...new Set(idsOf(english))]);
});

test('every message is used', () => {
  const used = readdirSync('src', { recursive: true })
    .filter((path) => /(?<!\.test|\.d|messages)\.(ts|svelte)$/.test(path))
    .flatMap((path) => usedIn(readFileSync(`src/${path}`, 'utf8'), english));
  expect(idsOf(english.filter((message) => !used.includes(message)))).toEqual([]);
});

test('a message is found by its id, by a template, or as one of a numbered set', () => {
  const messages = ['a-b', 'a-bc', 'role-child-hint', 'role-child', 'cheer-0'].map((id) => ({
    id,
  }));
  const code = "t('a-b'); t(`role-${person.role}-hint`); varied('cheer', turn)";
  expect(idsOf(usedIn(code, messages))).toEqual(['a-b', 'cheer-0', 'role-child-hint']);
});

describe.each(translations)('%s', (language) => {
  const placeholders = (messages) =>
    Object.fromEntries(messages.map(({ id, variables }) => [id, variables]));

  test('has each English message once, and no other', () => {
    expect(idsOf(messagesOf(language))).toEqual(idsOf(english));
  });

  test('has the same placeholders', () => {
    expect(placeholders(messagesOf(language))).toEqual(placeholders(english));
  });

  test('is known to the server too', () => {
    expect(readdirSync('../rummy_service/locale')).toContain(language.split('-')[0]);
  });
});
