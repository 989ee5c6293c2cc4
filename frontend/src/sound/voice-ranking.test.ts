import { describe, expect, it } from 'vitest';
import lists from './voice-lists.json';
import { rankVoices, type Voice } from './voice-ranking';

const voicesOf = (rows: (string | boolean)[][]): Voice[] =>
  rows.map(([name, lang, local, id = name]) => ({
    name: String(name),
    lang: String(lang),
    localService: local === true,
    voiceURI: String(id),
  }));

const PLATFORMS = ['safari', 'chromeOnMac', 'edgeOnWindows', 'chromeOs'] as const;

const ranked = (rows: (string | boolean)[][], language: string, device: string) =>
  rankVoices(voicesOf(rows), language, [device]);

describe('the best voice', () => {
  it.each([
    ['safari', 'en-GB', 'en-GB', 'Daniel'],
    ['safari', 'en-GB', 'en-US', 'Samantha'],
    ['safari', 'en-GB', 'en-CA', 'Samantha'],
    ['safari', 'en-GB', 'es-MX', 'Daniel'],
    ['safari', 'es', 'es-ES', 'Mónica'],
    ['safari', 'es', 'es-419', 'Paulina'],
    ['safari', 'es', 'es-AR', 'Paulina'],
    ['chromeOnMac', 'en-GB', 'en-US', 'Samantha'],
    ['chromeOnMac', 'en-GB', 'en-AU', 'Karen'],
    ['chromeOnMac', 'es', 'es-US', 'Paulina'],
    ['edgeOnWindows', 'en-GB', 'en-GB', 'Microsoft Hazel - English (Great Britain)'],
    ['edgeOnWindows', 'es', 'es-AR', 'Microsoft Sabina - Spanish (Mexico)'],
    ['chromeOs', 'en-GB', 'en-GB', 'Google UK English 1 (Natural)'],
    ['chromeOs', 'es', 'en-US', 'Google español 1 (Natural)'],
  ] as const)('on %s, for %s on a device in %s, is %s', (platform, language, device, name) => {
    expect(ranked(lists[platform], language, device)[0]?.name).toBe(name);
  });

  // The spellings are those that Readium Speech's notes on browsers give.
  it.each([
    ['en_US', 'es_ES', 'en_GB', 'es_MX'],
    ['en_us', 'es_es', 'en_gb', 'es_mx'],
    ['eng-US-f000', 'spa-ES-f000', 'eng-GB-f000', 'spa-MX-f000'],
    ['eng-USA-f000', 'spa-ESP-f000', 'eng-GBR-f000', 'spa-MEX-f000'],
  ])('is found on Android, which spells a language %s', (...tags) => {
    const rows = [...tags, '', 'zh_CN_#Hans', 'est-EST'].map((tag) => [tag, tag, true]);
    expect(ranked(rows, 'en-GB', 'en-GB').map(({ name }) => name)).toEqual([tags[2], tags[0]]);
    expect(ranked(rows, 'es', 'es-MX').map(({ name }) => name)).toEqual([tags[3], tags[1]]);
  });

  it('is no sound effect, whatever the Mac calls them', () => {
    const rows = [...lists.appleEffectsInOtherLanguages, ...lists.chromeOnMac];
    expect(ranked(rows, 'en-GB', 'en-US')[0]?.name).toBe('Samantha');
  });
});

describe.each(PLATFORMS)('on %s', (platform) => {
  it.each(['en', 'es'])('only %s voices read it, and those on the device first', (language) => {
    const voices = ranked(lists[platform], language, 'fr-FR');
    expect(voices.filter(({ lang }) => !lang.startsWith(language))).toEqual([]);
    const local = voices.map(({ localService }) => localService);
    expect(local).toEqual([...local].sort().reverse());
    expect(voices.map(({ name }) => name)).not.toContain('Zarvox');
  });

  it('a language with no voice gets none', () => {
    expect(ranked(lists[platform], 'cy', 'en-GB')).toEqual([]);
  });
});

it('puts Eloquence after every natural voice, even of another accent', () => {
  const ids = ranked(lists.safari, 'es', 'es-ES').map(({ voiceURI }) => /eloquence/.test(voiceURI));
  expect([ids.indexOf(true), ids.lastIndexOf(false)]).toEqual([2, 1]);
});
