export const DEFAULT_LANGUAGE = 'en-GB';

/** `es` of `es-MX`. */
export const baseOf = (tag: string): string => tag.toLowerCase().replace(/[-_].*/, '');

/** The first of the `wanted` languages that is available, in whatever region. */
export const chooseLanguage = (
  wanted: readonly string[],
  available: string[],
): string | undefined =>
  wanted.flatMap((tag) => available.filter((other) => baseOf(other) === baseOf(tag)))[0];

/** What a language calls itself. */
export function languageName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}
