import { createContext } from 'svelte';
import { network } from '../api/network.svelte';
import { Problem, Unreachable } from '../api/problems';
import { lookUp, t } from '../text/catalogue';

/** What to tell someone about a failed call. Anything else is a bug, and is thrown on. */
export function errorText(error: unknown): string {
  if (error instanceof Unreachable) return t('app-unreachable');
  if (!(error instanceof Problem)) throw error;
  const { origin } = location;
  if (error.setting) return lookUp(`setting-${error.setting}`, { origin }) ?? error.message;
  return lookUp(`error-${error.code}`) ?? Object.values(error.errors).flat()[0] ?? error.message;
}

/** A request behind a button: one at a time however fast it is tapped, with a message if it fails. */
export class AsyncAction {
  /** What the server said about each field that it refused. */
  fieldErrors = $state.raw<Record<string, string[]>>({});
  running = $state(false);

  #error = $state<string | null>(null);

  /** Why it failed, or that it is taking long. */
  get error(): string | null {
    return this.running && network.slow ? t('app-slow') : this.#error;
  }

  set error(message: string | null) {
    this.#error = message;
  }

  /** `messages` words some codes for this request in particular. */
  async run(task: () => unknown, messages: Record<string, string> = {}): Promise<void> {
    if (this.running) return;
    this.running = true;
    this.error = null;
    this.fieldErrors = {};
    try {
      await task();
    } catch (error) {
      this.error = (error instanceof Problem && messages[error.code]) || errorText(error);
      if (error instanceof Problem) this.fieldErrors = error.errors;
    } finally {
      this.running = false;
    }
  }
}

/** The request of the form that a field stands in. */
export const [formRequest, setFormRequest] = createContext<AsyncAction>();
