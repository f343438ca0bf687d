import { isAddress, nextAnchor } from "./anchors.ts";
import { charAt, digitValue, isIgnorable, isLetter, narrow } from "./characters.ts";
import { type Digits, readDigits } from "./digits.ts";
import { readWord, type Word, wordEnd } from "./lexicon.ts";

/** A known word, or digits. All other text is only the gap between tokens. */
export interface Token extends Word {
  digits?: Digits;
}

/** One-letter words that Arabic and Hebrew attach to the next word. */
const CLITICS = "وبلفובלכהמש";

/** How far before a number its words are read: "shilingi za Tanzania 500". */
const REACH = 24;
const MAX_GAP = 10;

/** The digits in a text, and the known words around them and around spelled-out numbers. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let at = 0;
  for (let anchor = nextAnchor(text, 0); anchor < text.length; anchor = nextAnchor(text, at)) {
    if (anchor - REACH > at) at = wordEnd(text, anchor - REACH - 1);
    // Go on past the anchor until a word is unknown, since nothing after that is beside a number.
    while (at < text.length) {
      const start = at;
      const count = tokens.length;
      at = readToken(text, at, tokens);
      if (at > anchor && tokens.length === count && isLetter(text.charCodeAt(start))) break;
    }
  }
  return tokens;
}

/** Appends what starts at `at`, if it is a token. Returns where to go on. */
function readToken(text: string, at: number, tokens: Token[]): number {
  const code = text.charCodeAt(at);
  if (code <= 32 || isIgnorable(code)) return at + 1;
  if (digitValue(code < 0xd800 ? code : (text.codePointAt(at) as number)) >= 0) {
    const digits = readDigits(text, at);
    tokens.push({ start: at, end: digits.end, roles: 0, senses: [], digits });
    return digits.end;
  }
  if (isAddress(text, at, code)) return addressEnd(text, at);
  let end = readWord(text, at, tokens);
  if (end < 0 && code > 0x5cf && CLITICS.includes(text.charAt(at)))
    end = readWord(text, at + 1, tokens);
  return end >= 0 ? end : Math.max(at + 1, wordEnd(text, at));
}

function addressEnd(text: string, at: number): number {
  while (text.charCodeAt(at) > 32 && text.charCodeAt(at) < 127 && !")|>".includes(text.charAt(at)))
    at++;
  return at;
}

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
