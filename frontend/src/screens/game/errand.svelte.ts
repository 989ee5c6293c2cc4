import { Problem, Unreachable } from '../../api/problems';
import { app } from '../../text/app';

/** A request behind a button: one at a time however fast it is tapped, with words if it fails. */
export class Errand {
  mishap = $state<string | null>(null);
  #running = false;

  async run(task: () => Promise<unknown>): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    this.mishap = null;
    try {
      await task();
    } catch (error) {
      if (error instanceof Unreachable) this.mishap = app.unreachable;
      else if (error instanceof Problem) this.mishap = error.message;
      else throw error;
    } finally {
      this.#running = false;
    }
  }
}
