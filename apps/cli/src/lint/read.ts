import { readFileSync, readSync } from "node:fs";
import { type LintResult, unreadable } from "@mi-wire/lint";
import { blocking } from "../blocking.ts";
import { reasonFor } from "../usage-error.ts";

const buffer = Buffer.allocUnsafe(64 * 1024);

/** The next bytes of an open file, or none at its end. The next call overwrites them. */
export function readChunk(descriptor: number): Uint8Array {
  return buffer.subarray(
    0,
    blocking(() => readSync(descriptor, buffer)),
  );
}

/** A whole UTF-8 file, less any byte-order mark. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

export function cannotRead(path: string, error: unknown): LintResult {
  return unreadable(
    path,
    `Cannot be read: ${reasonFor(error)}.`,
    "Check the path, and that you have permission to read it.",
  );
}
