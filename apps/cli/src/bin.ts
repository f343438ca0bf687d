#!/usr/bin/env node
import { EXIT } from "./command.ts";
import { main } from "./main.ts";
import { reasonFor } from "./usage-error.ts";

// Stop when nothing more can be printed, or `lint - | head -1` would read its input for ever.
// `setImmediate` lets a command that has just made its last write set its exit code first.
process.stdout.on("error", (error) => setImmediate(exitOnOutputError, error));

// Standard error carries no results, so the command can finish without it.
process.stderr.on("error", () => {});

main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});

function exitOnOutputError(error: NodeJS.ErrnoException): void {
  // A reader may leave early. That needs no message, and a verdict that was reached stands.
  const hasReaderLeft = error.code === "EPIPE";
  const message = hasReaderLeft ? "" : `mi-wire: Cannot write the output: ${reasonFor(error)}.\n`;
  const verdict = hasReaderLeft ? process.exitCode : undefined;
  // Exit from the callback, as `process.exit` drops whatever is still queued for standard error.
  process.stderr.write(message, () => process.exit(verdict ?? EXIT.couldNotRun));
}
