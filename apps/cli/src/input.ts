import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The path that stands for standard input. */
export const STDIN = "-";
const STDIN_DESCRIPTOR = 0;

const buffer = Buffer.allocUnsafe(64 * 1024);

export const nameOf = (path: string): string => (path === STDIN ? "<stdin>" : path);

/** Whether standard input is a pipe, as opposed to a redirected file or a terminal. */
export function isStdinLive(): boolean {
  const stats = fstatSync(STDIN_DESCRIPTOR);
  return stats.isFIFO() || stats.isSocket();
}

/** The bytes of a file, or of standard input, as they come. A chunk is valid until the next. */
export function chunksOf(path: string): AsyncIterable<Uint8Array> | Iterable<Uint8Array> {
  return path === STDIN ? process.stdin : fileChunks(path);
}

function* fileChunks(path: string): Generator<Uint8Array> {
  const descriptor = openSync(path, "r");
  try {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      yield buffer.subarray(0, size);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** A whole file, in UTF-8 or in the encoding that its byte order mark names. */
export function readText(path: string): string {
  return legacyHookDecode(readFileSync(path));
}
