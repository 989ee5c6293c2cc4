/** The app's words, from the Fluent files in this folder. Each language has a folder of its own. */

import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { chooseLanguage, DEFAULT_LANGUAGE } from './languages';
import type { Messages } from './messages';

export type MessageId = keyof Messages;

/** A message selects on a boolean with `[true]`, and gets an array as "A, B and C". */
export type Variable = FluentVariable | boolean | readonly string[];

type Variables<Id extends MessageId> = [Messages[Id]] extends [never]
  ? []
  : [Record<Messages[Id], Variable>];

const defaults = import.meta.glob<string>('./en-GB/*.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const translations = import.meta.glob<string>(['./*/*.ftl', '!./en-GB/*'], {
  query: '?raw',
  import: 'default',
});

let language = DEFAULT_LANGUAGE;
let bundle = bundleOf(Object.values(defaults));

/** A later source overrides an earlier one, so a message that is not translated stays English. */
function bundleOf(sources: string[]): FluentBundle {
  // Times of day follow the device's region, if it has this language.
  const regional = globalThis.navigator?.languages.filter((tag) =>
    chooseLanguage([tag], [language]),
  );
  const made = new FluentBundle([...(regional ?? []), language], { useIsolating: false });
  for (const source of sources) {
    made.addResource(new FluentResource(source), { allowOverrides: true });
  }
  return made;
}

/** Fetches and switches to the first of `wanted` that there is a folder for. */
export async function loadLanguage(wanted: readonly string[]): Promise<void> {
  const folderOf = (path: string) => path.split('/')[1] ?? '';
  const available = [DEFAULT_LANGUAGE, ...Object.keys(translations).map(folderOf)];
  const chosen = chooseLanguage(wanted, available) ?? DEFAULT_LANGUAGE;
  if (chosen === language) return;
  const files = Object.entries(translations).filter(([path]) => folderOf(path) === chosen);
  const sources = await Promise.all(files.map(([, load]) => load()));
  document.documentElement.lang = language = chosen;
  bundle = bundleOf([...Object.values(defaults), ...sources]);
}

/** The tag to give to `Intl`. */
export const currentLanguage = (): string => language;

export const listed = (words: readonly string[]): string =>
  new Intl.ListFormat(language).format(words);

const toFluent = (value: Variable): FluentVariable =>
  typeof value === 'boolean'
    ? String(value)
    : Array.isArray(value)
      ? listed(value)
      : (value as FluentVariable);

/** For an id that is only known at run time, such as one made from an error's code. */
export function lookUp(id: string, variables: Record<string, Variable> = {}): string | undefined {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) return undefined;
  const values = Object.entries(variables).map(([name, value]) => [name, toFluent(value)]);
  return bundle.formatPattern(pattern, Object.fromEntries(values));
}

export const t = <Id extends MessageId>(id: Id, ...[variables]: Variables<Id>): string =>
  lookUp(id, variables) ?? id;
