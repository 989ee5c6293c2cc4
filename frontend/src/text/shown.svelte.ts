import type { FluentBundle } from '@fluent/bundle';

/** The language on screen. It is reactive, so every text follows a change of language. */
export class Shown {
  language: string;
  bundle: FluentBundle;

  constructor(language: string, bundle: FluentBundle) {
    this.language = $state(language);
    this.bundle = $state.raw(bundle);
  }
}
