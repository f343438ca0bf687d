import { isIgnorable } from "../../../numbers/characters.ts";

/** An inflected word keeps at least this many of its first letters. */
export const STEM_LENGTH = 4;

/**
 * A hash of a word's first letters and all its digits, without marks such as Arabic vowels. Using
 * those characters themselves as the key would make a new string for each word of a large table.
 */
export function keyOf(folded: string, start: number, end: number): number {
  let key = 0;
  let letters = 0;
  for (let at = start; at < end; at++) {
    const code = folded.charCodeAt(at);
    if (code > 127 && isIgnorable(code)) continue;
    const isDigit = code >= 48 && code <= 57;
    if (isDigit || letters++ < STEM_LENGTH) key = (Math.imul(key, 65_599) + code) & 0x3fffffff;
  }
  return key;
}
