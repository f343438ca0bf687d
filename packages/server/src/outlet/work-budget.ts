const SLICE_MS = 10;
/** A short answer is never paused, even if the first check of a process is slow. */
const FREE_CHARACTERS = 2000;

/** Spreads the check of a long text over turns of the event loop, so that other runs go on. */
export class WorkBudget {
  /** Set during a pause. */
  paused: Promise<void> | undefined;
  readonly #resume: () => void;
  #spentMs = 0;
  #characters = 0;

  constructor(resume: () => void) {
    this.#resume = resume;
  }

  /** Does the work on a text of this length, and starts a pause if the slice is used up. */
  spend<Result>(characters: number, work: () => Result): Result {
    const startedAt = performance.now();
    const result = work();
    this.#spentMs += performance.now() - startedAt;
    this.#characters += characters;
    if (this.#spentMs > SLICE_MS && this.#characters > FREE_CHARACTERS) this.#pause();
    return result;
  }

  #pause(): void {
    this.#spentMs = 0;
    this.paused = new Promise((resolve) => {
      setTimeout(() => {
        this.paused = undefined;
        this.#resume();
        resolve();
      });
    });
  }
}
