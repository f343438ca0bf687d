import { isTerminal, STDERR, write } from "./output.ts";

const INTERVAL_MS = 200;
const ERASE_LINE = "\r\x1b[K";

/** One line on standard error that rewrites itself. Only long work on a terminal shows it. */
export class Progress {
  #due = Date.now() + INTERVAL_MS;
  #shown = false;

  update(text: string): void {
    if (Date.now() < this.#due) return;
    this.#due = Date.now() + INTERVAL_MS;
    if (!isTerminal(STDERR)) return;
    write(STDERR, ERASE_LINE + text);
    this.#shown = true;
  }

  clear(): void {
    if (this.#shown) write(STDERR, ERASE_LINE);
    this.#shown = false;
  }
}
