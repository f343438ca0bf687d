// Splits text into the words by which names are compared.
import {
  foldForLookup,
  isDigitAt,
  isHangul,
  isIgnorable,
  isLetter,
  isUnspaced,
} from "../../../numbers/characters.ts";

export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  /** Without case or accents. */
  text: string;
  /** Equal for all words that `isSameWord` may accept. */
  key: number;
}

/** All but ASCII, kana, Han and Hangul, which folding leaves as they are. */
const FOLDABLE = /[^\n -~\u3041-\ud7a3]/g;
const foldedCharacters = new Map<string, string>();

/** The text without case and accents, at the same offsets. */
export function fold(text: string): string {
  return (FOLDABLE.test(text) ? text.replace(FOLDABLE, foldCharacter) : text).toLowerCase();
}

function foldCharacter(character: string): string {
  let folded = foldedCharacters.get(character);
  if (folded === undefined) {
    const plain = String.fromCharCode(foldForLookup(character.charCodeAt(0)));
    folded = /\p{sc=Latin}/u.test(plain) ? plain.normalize("NFD").charAt(0) : plain;
    foldedCharacters.set(character, folded);
  }
  return folded;
}

/** An inflected word keeps at least this many of its first letters. */
const STEM_LENGTH = 4;
const MAX_ENDING = 3;

/** Arabic joins "the", "and the" and the like to the front of a word. */
const ARABIC_ARTICLE = /و?(?:[بفك]?ال|لل)(?=\p{L}{2})|و(?=\p{L}{3}|\d)/uy;
const FIRST_ARABIC = 0x600;

const isAsciiLetter = (code: number): boolean => code >= 97 && code <= 122;
const isHan = (code: number): boolean => code >= 0x4e00 && code <= 0x9fff;
const isAsciiDigit = (code: number): boolean => code >= 48 && code <= 57;

/** Japanese, Chinese and Thai have no spaces, and Korean joins particles to names. */
function isInUnspacedWord(code: number): boolean {
  return isHan(code) || (code > 127 && isLetter(code) && (isUnspaced(code) || isHangul(code)));
}

function isInSpacedWord(folded: string, at: number): boolean {
  const code = folded.charCodeAt(at);
  if (code < 128) return isAsciiLetter(code) || isAsciiDigit(code);
  return !isInUnspacedWord(code) && (isLetter(code) || isDigitAt(folded, at));
}

/** Visits each word of folded text. In a script with no spaces, each pair of characters is a word. */
export function forEachWord(folded: string, visit: (start: number, end: number) => void): void {
  let at = 0;
  while (at < folded.length) {
    let start = at;
    if (isInSpacedWord(folded, at)) {
      while (at < folded.length && isInSpacedWord(folded, at)) at++;
      if (folded.charCodeAt(start) >= FIRST_ARABIC) {
        ARABIC_ARTICLE.lastIndex = start;
        if (ARABIC_ARTICLE.test(folded)) start = ARABIC_ARTICLE.lastIndex;
      }
      visit(start, at);
    } else if (isInUnspacedWord(folded.charCodeAt(at++))) {
      if (isInUnspacedWord(folded.charCodeAt(at))) visit(start, at + 1);
      else if (!isInUnspacedWord(folded.charCodeAt(start - 1))) visit(start, at);
    }
  }
}

/** A hash of a word's first letters and all its digits. An index of numbers needs no substrings. */
export function keyOf(folded: string, start: number, end: number): number {
  let key = 0;
  let letters = 0;
  for (let at = start; at < end; at++) {
    const code = folded.charCodeAt(at);
    if (code > 127 && !isHan(code) && isIgnorable(code)) continue;
    if (isAsciiDigit(code) || letters++ < STEM_LENGTH)
      key = (Math.imul(key, 65_599) + code) & 0x3fffffff;
  }
  return key;
}

export function wordsOf(folded: string): Word[] {
  const words: Word[] = [];
  const mayHaveMarks = /[\u0300-\u0a3c]/.test(folded);
  forEachWord(folded, (start, end) => {
    let text = folded.slice(start, end);
    if (mayHaveMarks)
      text = [...text].filter((letter) => !isIgnorable(letter.charCodeAt(0))).join("");
    words.push({ start, end, text, key: keyOf(folded, start, end) });
  });
  return words;
}

export const hasDigit = (text: string): boolean => /\d/.test(text);

export const isUnspacedWord = ({ text }: Word): boolean => isInUnspacedWord(text.charCodeAt(0));

/** Whether two words differ at most by an ending, as "Norvik" and "Norviks" do. */
export function isSameWord(a: Word, b: Word): boolean {
  if (a.key !== b.key) return false;
  if (a.text === b.text) return true;
  let shared = 0;
  while (a.text[shared] === b.text[shared]) shared++;
  return (
    shared >= STEM_LENGTH &&
    shared >= Math.min(a.text.length, b.text.length) - 1 &&
    shared >= Math.max(a.text.length, b.text.length) - MAX_ENDING &&
    !hasDigit(a.text)
  );
}

export const overlaps = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;
