import { forms } from '../text/app';

const SHOWN_MS = 2500;

/** The word that a setting was saved, which fades, or that it was not, which stays. */
class Toast {
  done = $state<string | null>(null);
  mishap = $state<string | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  saved(): void {
    this.clear();
    this.done = forms.saved;
    this.#timer = setTimeout(this.clear, SHOWN_MS);
  }

  failed(why: string): void {
    this.clear();
    this.mishap = forms.notSaved(why);
  }

  clear = (): void => {
    clearTimeout(this.#timer);
    this.done = this.mishap = null;
  };
}

export const toast = new Toast();
