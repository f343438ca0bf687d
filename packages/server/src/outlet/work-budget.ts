const SLICE_MS = 10;
/** A short answer is never paused, even if the first check of a process is slow. */
const FREE_CHARACTERS = 2000;

export interface BudgetHost {
  /** Goes on with work that a pause broke off. */
  resume(): void;
  /** Hears of an exception in work that runs after a pause. */
  fail(error: unknown): void;
}

/** Spreads the check of a long text over turns of the event loop, so that other runs go on. */
export class WorkBudget {
  /** Set during a pause. */
  paused: Promise<void> | undefined;
  readonly #host: BudgetHost;
  #waiting: (() => void)[] = [];
  #spentMs = 0;
  #characters = 0;

  constructor(host: BudgetHost) {
    this.#host = host;
  }

  /** Does the work now, or else after the pause and behind the work that already waits. */
  inOrder(work: () => void): void {
    if (this.paused) this.#waiting.push(work);
    else work();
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
    this.paused ??= new Promise((resolve) => {
      setTimeout(() => {
        this.#goOn();
        // Whoever waits goes on only once the check has caught up, as it would with no pause.
        resolve(this.paused);
      });
    });
  }

  #goOn(): void {
    this.paused = undefined;
    this.#spentMs = 0;
    const waiting = this.#waiting;
    let done = 0;
    try {
      this.#host.resume();
      while (!this.paused && done < waiting.length) waiting[done++]?.();
      this.#waiting = waiting.slice(done);
    } catch (error) {
      this.#waiting = [];
      this.#host.fail(error);
    }
  }
}
