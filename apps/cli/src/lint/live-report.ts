import type { Finding } from "@mi-wire/lint";
import { EXIT } from "../command.ts";
import { describeFinding } from "../reporters/pretty.ts";
import { fileAndLine } from "../reporters/report.ts";
import { counted, printable } from "../text.ts";

const REPEATS_INTERVAL_MS = 1000;

/** Prints the findings of a piped stream while it is still being read. */
export class LiveReport {
  /** Each finding that was printed, and its count at the time. */
  readonly printed = new Map<Finding, number>();
  #nextRepeatsAt = Date.now() + REPEATS_INTERVAL_MS;

  print(finding: Finding): void {
    this.printed.set(finding, 1);
    // The command exits with this if its output is closed before its input ends.
    if (finding.severity === "error") process.exitCode = EXIT.faultsFound;
    process.stdout.write(describeFinding(finding));
  }

  /**
   * Names each finding whose count has doubled. A fault that repeats is one finding, and a closed
   * pipe shows only on a write, so without this `lint - | head -1` could read faults for ever.
   */
  printRepeats(): void {
    if (Date.now() < this.#nextRepeatsAt) return;
    this.#nextRepeatsAt = Date.now() + REPEATS_INTERVAL_MS;
    for (const [finding, printedCount] of this.printed) {
      const { rule, count = 1 } = finding;
      if (count < 2 * printedCount) continue;
      this.printed.set(finding, count);
      const place = printable(fileAndLine(finding));
      process.stdout.write(`${place}  ${rule} has been seen ${counted(count, "time")} so far.\n\n`);
    }
  }
}
