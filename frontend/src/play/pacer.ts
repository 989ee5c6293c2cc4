/** Waits, and then says whether the playback that asked is still the one running. */
export type Pause = (ms: number) => Promise<boolean>;

/** Times a playback that may be skipped, or overtaken by another. */
export class Pacer {
  #run = 0;

  begin(): Pause {
    const run = ++this.#run;
    return (ms) => new Promise((resume) => setTimeout(() => resume(run === this.#run), ms));
  }

  stop(): void {
    this.#run += 1;
  }
}
