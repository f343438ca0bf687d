import { closeSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { blocking } from "./blocking.ts";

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

/** The bytes of a file as they come. Each chunk overwrites the one before. */
export function* chunksOf(path: string): Generator<Uint8Array> {
  const descriptor = path === STDIN ? STDIN_DESCRIPTOR : openSync(path, "r");
  const read = (): number => blocking(() => readSync(descriptor, buffer));
  try {
    for (let size = read(); size > 0; size = read()) yield buffer.subarray(0, size);
  } finally {
    if (path !== STDIN) closeSync(descriptor);
  }
}

/** A whole file, in UTF-8 or in the encoding that its byte order mark names. */
export function readText(path: string): string {
  return legacyHookDecode(readFileSync(path));
}
