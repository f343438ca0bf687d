import { isAddress, nextAnchor } from "./anchors.ts";
import { charAt, digitValue, isIgnorable, isLetter, narrow } from "./characters.ts";
import { type Digits, readDigits } from "./digits.ts";
import { readWord, type Sense, type Word, wordEnd } from "./lexicon.ts";

/** A known word, or digits. All other text is only the gap between tokens. */
export interface Token extends Word {
  digits?: Digits;
}

/** One-letter words that Arabic and Hebrew attach to the next word. */
const CLITICS = "وبلفובלכהמש";

/** How far before a number its words are read: "shilingi za Tanzania 500". */
const REACH = 24;
const MAX_GAP = 10;

/** The tokens of a text, and how each stands to the next. */
export class Tokens {
  readonly text: string;
  readonly list: readonly Token[];

  constructor(text: string) {
    this.text = text;
    this.list = tokenize(text);
  }

  /** A token that is known to be there. */
  at(index: number): Token {
    return this.list[index] as Token;
  }

  has(index: number, roles: number): boolean {
    return index >= 0 && index < this.list.length && (this.at(index).roles & roles) !== 0;
  }

  /** The senses of a token in some roles. With `languages`, only those that one of them uses. */
  senses(index: number, roles: number, languages?: readonly Sense[]): Sense[] {
    if (!this.has(index, roles)) return [];
    return this.at(index).senses.filter(
      (sense) =>
        sense.roles & roles &&
        (!languages || languages.some(({ language }) => language === sense.language)),
    );
  }

  /** How many characters part a token from the next. */
  gap(index: number): number {
    if (index < 0 || index + 1 >= this.list.length) return Infinity;
    return this.at(index + 1).start - this.at(index).end;
  }

  touches(index: number): boolean {
    return this.gap(index) === 0;
  }

  /** Whether the gap holds only spaces, Markdown emphasis, bidi marks and at most one of `marks`. */
  joined(index: number, marks = ""): boolean {
    if (this.gap(index) > MAX_GAP) return false;
    for (let at = this.at(index).end; at < this.at(index + 1).start; at++) {
      if (isFiller(this.text.charCodeAt(at))) continue;
      if (!marks.includes(charAt(this.text, at))) return false;
      marks = "";
    }
    return true;
  }

  /** Whether the next token has one of the roles and stands beside this one. */
  follows(index: number, roles: number): boolean {
    return this.has(index + 1, roles) && this.joined(index);
  }

  /** Like `follows`, but allows the mark of "12-percent", though not of "2019 - % of total". */
  attaches(index: number, roles: number, marks: string): boolean {
    return this.has(index + 1, roles) && this.joined(index, this.gap(index) === 1 ? marks : "");
  }
}

/** A space, *, _, `, the backslash of an escaped sign, or a mark that is not seen. */
function isFiller(written: number): boolean {
  const code = narrow(written);
  return (
    code === 32 || code === 42 || code === 95 || code === 96 || code === 92 || isIgnorable(code)
  );
}

/** The digits in a text, and the known words around them and around spelled-out numbers. */
function tokenize(text: string): Token[] {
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
