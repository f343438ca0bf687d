import { closeSync, fstatSync, openSync } from "node:fs";
import { createLinter, type LintOptions, type LintResult } from "@mi-wire/lint";
import { type Capture, STDIN } from "./find-captures.ts";
import { cannotRead, readChunk, readText } from "./read.ts";

const STDIN_DESCRIPTOR = 0;

/** Whether standard input is a pipe, as opposed to a redirected file or a terminal. */
export function isStdinLive(): boolean {
  const stats = fstatSync(STDIN_DESCRIPTOR);
  return stats.isFIFO() || stats.isSocket();
}

/** The capture's result, after that of its request if the request could not be read. */
export function lintCapture(
  { path, requestPath, refusal }: Capture,
  options: LintOptions,
  onRead: (bytes: number) => void,
): LintResult[] {
  if (refusal) return [refusal];
  const results: LintResult[] = [];
  let request: LintOptions["request"];
  if (requestPath !== undefined) {
    try {
      request = { file: requestPath, text: readText(requestPath) };
    } catch (error) {
      results.push(cannotRead(requestPath, error));
    }
  }

  const file = path === STDIN ? "<stdin>" : path;
  const linter = createLinter({ ...options, file, request });
  try {
    for (const chunk of chunksOf(path)) {
      onRead(chunk.length);
      if (!linter.push(chunk)) break;
    }
  } catch (error) {
    // Only a failed system call is the file's fault.
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
    return [...results, cannotRead(file, error)];
  }
  return [...results, linter.end()];
}

function* chunksOf(path: string): Generator<Uint8Array> {
  const descriptor = path === STDIN ? STDIN_DESCRIPTOR : openSync(path, "r");
  try {
    for (let chunk = readChunk(descriptor); chunk.length > 0; chunk = readChunk(descriptor)) {
      yield chunk;
    }
  } finally {
    if (path !== STDIN) closeSync(descriptor);
  }
}
