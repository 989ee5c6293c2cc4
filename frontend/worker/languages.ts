/** A translation is stored only on the devices whose players use it, and follows each update. */

import { baseOf } from '../src/text/languages';

const CACHE = 'languages';

/** The language whose words are in this file, if it is such a file. */
export function languageOf(address: string): string | undefined {
  const folder = /([^/]+)\.language-/.exec(address)?.[1];
  return folder && baseOf(folder);
}

export async function storeLanguages(files: string[], languages: unknown[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const file of files.filter((file) => languages.includes(languageOf(file)))) {
    if (!(await cache.match(file))) await cache.add(file);
  }
}

/** Fetches this version's files for the languages that are stored. */
export async function updateLanguages(files: string[]): Promise<void> {
  const stored = await (await caches.open(CACHE)).keys();
  await storeLanguages(
    files,
    stored.map(({ url }) => languageOf(url)),
  );
}

export async function dropOldLanguages(files: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!files.some((file) => request.url.endsWith(file))) await cache.delete(request);
  }
}

export const answerWithLanguage = async ({ request }: { request: Request }): Promise<Response> =>
  (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
