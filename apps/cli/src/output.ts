// Writes go straight to the descriptor: `process.stdout` loads Node's stream and socket modules,
// which takes longer than linting a turn.
import { fstatSync, writeSync } from "node:fs";
import { blocking } from "./blocking.ts";
import { reasonFor, UsageError } from "./usage-error.ts";

export const STDOUT = 1;
export const STDERR = 2;

type Output = typeof STDOUT | typeof STDERR;

/** Returns once all of `text` is written, or its reader has gone. */
export function write(output: Output, text: string): void {
  // A Windows console takes UTF-8 only through Node's terminal stream.
  if (process.platform === "win32" && isTerminal(output)) {
    streamOf(output).write(text);
    return;
  }
  const bytes = Buffer.from(text);
  try {
    for (let done = 0; done < bytes.length; ) {
      done += blocking(() => writeSync(output, bytes, done));
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EPIPE" || output === STDERR) return;
    throw new UsageError(`Cannot write the output: ${reasonFor(error)}.`);
  }
}

export function isTerminal(output: Output): boolean {
  return fstatSync(output).isCharacterDevice() && streamOf(output).isTTY === true;
}

function streamOf(output: Output): NodeJS.WriteStream {
  return output === STDOUT ? process.stdout : process.stderr;
}
