import { createContext } from 'svelte';
import { Problem, Unreachable } from '../api/problems';
import { app } from '../text/app';

/** What to tell someone about a failed call. Anything else is a bug, and is thrown on. */
export function wordsFor(error: unknown): string {
  if (error instanceof Unreachable) return app.unreachable;
  if (error instanceof Problem) return Object.values(error.errors).flat()[0] ?? error.message;
  throw error;
}

/** A request behind a button: one at a time however fast it is tapped, with words if it fails. */
export class Errand {
  mishap = $state<string | null>(null);
  /** What the server said about each field that it refused. */
  faults = $state.raw<Record<string, string[]>>({});
  running = $state(false);

  async run(task: () => Promise<unknown>): Promise<void> {
    if (this.running) return;
    this.running = true;
    this.mishap = null;
    this.faults = {};
    try {
      await task();
    } catch (error) {
      this.mishap = wordsFor(error);
      if (error instanceof Problem) this.faults = error.errors;
    } finally {
      this.running = false;
    }
  }
}

/** The errand of the form that a field stands in. */
export const [formErrand, setFormErrand] = createContext<Errand>();
