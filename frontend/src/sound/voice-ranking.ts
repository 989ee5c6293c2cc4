/** Which of a device's voices should read a language to a child. Browsers tell only their names. */

export type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'voiceURI' | 'localService'>;

/** Apple's sound effects. Safari gives an id, and Chrome only a name in the system's language. */
const NOVELTY_ID =
  /\.voice\.(albert|badnews|bahh|bells|boing|bubbles|cellos|deranged|goodnews|hysterical|organ|princess|trinoids|whisper|zarvox)$/i;
const NOVELTY_NAME =
  /^(Albert|Bad News|Malas noticias|Bahh|Bells|Campanas|Boing|Bubbles|Burbujas|Cellos|Violonchelos|Good News|Buenas noticias|Jester|Bufón|Organ|Órgano|Superstar|Superestrella|Trinoids|Whisper|Susurro|Wobble|Zarvox)( \(|$)/;

/** Apple's Eloquence and oldest voices, and eSpeak: clear to a practised adult, and not to a child. */
const ROBOTIC_ID = /eloquence|espeak|speechd/i;
const ROBOTIC_NAME =
  /^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley|Fred|Junior|Kathy|Ralph)( \(|$)/;

/** Best first. Apple's usual voices are named, so that an effect in an unknown language loses. */
const QUALITIES = [
  /premium|natural|neural/i,
  /enhanced|mejorada/i,
  /^(Samantha|Daniel|Karen|Moira|Tessa|Rishi|Mónica|Paulina)\b/,
];

/** Firefox on Android has three-letter regions. The rest begin with their usual two letters. */
const REGIONS: Record<string, string | undefined> = { MEX: 'MX', IRL: 'IE' };

/** Reads `en-GB`, Android's `en_GB` and `en_gb`, and Firefox's `eng-GBR-f000`. */
export function localeOf(tag: string): { language: string; region?: string } {
  const [, language = 'und', region] =
    /^([A-Z]{2,3})(?![A-Z])(?:[-_]([A-Z]{2,3}|\d{3})(?![A-Z]))?/.exec(tag.toUpperCase()) ?? [];
  return {
    language: new Intl.Locale(language).language,
    region: region && (REGIONS[region] ?? region.replace(/^([A-Z]{2})[A-Z]$/, '$1')),
  };
}

/** Spanish in the Americas differs less within them than from Spain's, and English likewise. */
const isAmerican = (language: string, region: string): boolean =>
  language === 'es' ? region !== 'ES' : ['US', 'CA'].includes(region);

const isNovelty = ({ name, voiceURI }: Voice) =>
  NOVELTY_ID.test(voiceURI) || NOVELTY_NAME.test(name);

/**
 * The voices that speak `language`, best first. One on the device comes before one that sends its
 * words to a server; then comes a natural sound, the accent of `deviceLanguages`, and quality.
 */
export function rankVoices<Found extends Voice>(
  voices: readonly Found[],
  language: string,
  deviceLanguages: readonly string[],
): Found[] {
  const wanted = localeOf(language).language;
  const [home] = [...deviceLanguages, language]
    .map(localeOf)
    .flatMap((each) => (each.language === wanted && each.region ? [each.region] : []));

  function demerits({ name, lang, voiceURI, localService }: Voice): number[] {
    const { region } = localeOf(lang);
    const quality = QUALITIES.findIndex((sign) => sign.test(name) || sign.test(voiceURI));
    return [
      Number(!localService),
      Number(ROBOTIC_ID.test(voiceURI) || ROBOTIC_NAME.test(name)),
      Number(!!home && region !== home),
      Number(!!home && !!region && isAmerican(wanted, region) !== isAmerican(wanted, home)),
      quality < 0 ? QUALITIES.length : quality,
    ];
  }

  return voices
    .filter((voice) => localeOf(voice.lang).language === wanted && !isNovelty(voice))
    .map((voice) => ({ voice, order: demerits(voice).join('') }))
    .sort((a, b) => Number(a.order) - Number(b.order))
    .map(({ voice }) => voice);
}
