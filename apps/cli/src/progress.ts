const INTERVAL_MS = 200;
const ERASE_LINE = "\r\x1b[K";

/** One line on standard error that rewrites itself. Only long work on a terminal shows it. */
export class Progress {
  #nextUpdateAt = Date.now() + INTERVAL_MS;
  #isShown = false;

  update(text: string): void {
    if (Date.now() < this.#nextUpdateAt) return;
    this.#nextUpdateAt = Date.now() + INTERVAL_MS;
    if (!process.stderr.isTTY) return;
    process.stderr.write(ERASE_LINE + text);
    this.#isShown = true;
  }

  clear(): void {
    if (this.#isShown) process.stderr.write(ERASE_LINE);
    this.#isShown = false;
  }
}
