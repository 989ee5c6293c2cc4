export const DEFAULT_LANGUAGE = 'en-GB';

const baseOf = (tag: string) => tag.split('-')[0];

/** The first of the `wanted` languages that is available, in whatever region. */
export const chooseLanguage = (
  wanted: readonly string[],
  available: string[],
): string | undefined =>
  wanted.flatMap((tag) => available.filter((other) => baseOf(other) === baseOf(tag)))[0];
