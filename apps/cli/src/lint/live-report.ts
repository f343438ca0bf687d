import type { Finding } from "@mi-wire/lint";
import { EXIT } from "../command.ts";
import { describeFinding } from "../reporters/pretty.ts";
import { counted } from "../text.ts";

const FIRST_STATUS_DELAY_MS = 2000;

/** Prints the findings of a piped stream while it is still being read. */
export class LiveReport {
  readonly printed = new Set<Finding>();
  #lastWriteAt: number | undefined;
  #statusDelayMs = FIRST_STATUS_DELAY_MS;

  print(finding: Finding): void {
    this.printed.add(finding);
    // The command exits with this if its output is closed before its input ends.
    if (finding.severity === "error") process.exitCode = EXIT.faultsFound;
    this.#write(describeFinding(finding));
  }

  /**
   * A fault that repeats is one finding, and a closed pipe shows only on a write. Without this line,
   * `lint - | head -1` could read faults for ever. The delay doubles, to keep a long run's log short.
   */
  printStatusIfDue(): void {
    if (this.#lastWriteAt === undefined) return;
    if (Date.now() - this.#lastWriteAt < this.#statusDelayMs) return;
    this.#statusDelayMs *= 2;
    this.#write(`Still reading, with ${counted(this.printed.size, "finding")} so far.\n\n`);
  }

  #write(text: string): void {
    this.#lastWriteAt = Date.now();
    process.stdout.write(text);
  }
}
