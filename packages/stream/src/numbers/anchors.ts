import { NUMERAL_PREFIXES } from "./generated/lexicon.ts";
import { readWord, type Word } from "./lexicon.ts";
import { Role } from "./roles.ts";

/** By the first three letters of a word: 1 if a numeral starts so, 2 if none does, 0 if not yet known. */
let prefixes: Uint8Array | undefined;

/**
 * The next offset at which a number, an address or a character beyond ASCII may start, or the end.
 * Most words are far from any of these and need never be looked up.
 */
export function nextAnchor(text: string, at: number): number {
  prefixes ??= new Uint8Array(1 << 15);
  const { length } = text;
  while (at < length) {
    const code = text.charCodeAt(at);
    if (code > 127 || (code >= 48 && code <= 57)) return at;
    const start = at;
    let prefix = 0;
    for (; at < length; at++) {
      const letter = (text.charCodeAt(at) | 32) - 96;
      if (letter < 1 || letter > 26) break;
      if (prefix < 1 << 10) prefix = (prefix << 5) | letter;
    }
    if (at === start) {
      if (isAddress(text, at, code)) return at;
      at++;
      continue;
    }
    prefixes[prefix] ||= startsNumeral(text.slice(start, Math.min(at, start + 3))) ? 1 : 2;
    if (isAddress(text, start, code) || (prefixes[prefix] === 1 && isNumeral(text, start)))
      return start;
  }
  return length;
}

export function isAddress(text: string, at: number, code: number): boolean {
  return (
    (code === 58 && text.startsWith("://", at)) || (code === 119 && text.startsWith("www.", at))
  );
}

function startsNumeral(letters: string): boolean {
  return NUMERAL_PREFIXES.includes(`${letters.toLowerCase().padEnd(3, "_")} `);
}

function isNumeral(text: string, start: number): boolean {
  const words: Word[] = [];
  return (
    readWord(text, start, words) >= 0 &&
    ((words[0] as Word).roles & (Role.numeral | Role.magnitude)) !== 0
  );
}
