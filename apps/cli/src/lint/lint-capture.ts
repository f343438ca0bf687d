import { createLinter, type LintOptions, type LintResult } from "@mi-wire/lint";
import { chunksOf, nameOf, readText } from "../input.ts";
import { cannotRead } from "./cannot-read.ts";
import type { Capture } from "./find-captures.ts";

/** Lints one capture. If its request cannot be read, a result that says so comes first. */
export async function lintCapture(
  { path, requestPath, refusal }: Capture,
  options: LintOptions,
  onRead: (bytes: number) => void,
): Promise<LintResult[]> {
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

  const file = nameOf(path);
  const linter = createLinter({ ...options, file, request });
  try {
    for await (const chunk of chunksOf(path)) {
      onRead(chunk.length);
      if (!linter.push(chunk)) break;
    }
  } catch (error) {
    // A failed system call means that the file is unreadable. Any other error is a bug.
    if ((error as NodeJS.ErrnoException).syscall === undefined) throw error;
    return [...results, cannotRead(file, error)];
  }
  return [...results, linter.end()];
}
