import { charAt, digitValue, isIgnorable, isLetter, isUnspaced, narrow } from "./characters.ts";
import { type Digits, readDigits } from "./digits.ts";
import { readWord, type Word, wordEnd } from "./lexicon.ts";

/** A known word, or digits. All other text is only the gap between tokens. */
export interface Token extends Word {
  digits?: Digits;
}

/** One-letter words that Arabic and Hebrew attach to the next word. */
const CLITICS = "وبلفובלכהמש";

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (code <= 32 || isIgnorable(code)) {
      at++;
    } else if (digitValue(code < 0xd800 ? code : (text.codePointAt(at) as number)) >= 0) {
      const digits = readDigits(text, at);
      tokens.push({ start: at, end: digits.end, roles: 0, senses: [], digits });
      at = digits.end;
    } else if (
      (code === 58 && text.startsWith("://", at)) ||
      (code === 119 && text.startsWith("www.", at))
    ) {
      at = addressEnd(text, at);
    } else {
      let end = readWord(text, at, tokens);
      if (end < 0 && code > 0x5cf && CLITICS.includes(text.charAt(at)))
        end = readWord(text, at + 1, tokens);
      if (end >= 0) at = end;
      else at = isLetter(code) && !isUnspaced(code) ? wordEnd(text, at) : at + 1;
    }
  }
  return tokens;
}

function addressEnd(text: string, at: number): number {
  while (text.charCodeAt(at) > 32 && text.charCodeAt(at) < 127 && !")|>".includes(text.charAt(at)))
    at++;
  return at;
}

const MAX_GAP = 10;

/** Whether only spaces, Markdown emphasis, bidi marks and at most one of `also` part two tokens. */
export function adjacent(
  text: string,
  left: Token | undefined,
  right: Token | undefined,
  also = "",
): boolean {
  if (!left || !right || right.start - left.end > MAX_GAP) return false;
  for (let at = left.end; at < right.start; at++) {
    const code = narrow(text.charCodeAt(at));
    // Space, *, _, ` and the backslash of an escaped sign.
    if (
      code === 32 ||
      code === 42 ||
      code === 95 ||
      code === 96 ||
      code === 92 ||
      isIgnorable(code)
    )
      continue;
    if (!also.includes(charAt(text, at))) return false;
    also = "";
  }
  return true;
}
