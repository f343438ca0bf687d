// Splits text into the words by which names are compared.
import {
  foldForLookup,
  isDigitAt,
  isHangul,
  isIgnorable,
  isLetter,
  isUnspaced,
} from "../../../numbers/characters.ts";
import { keyOf, STEM_LENGTH } from "./word-key.ts";

export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  /** Without case or accents. */
  text: string;
  /** Equal for all words that `isSameWord` may accept. */
  key: number;
  /** Of a Russian word's case ending, and else 0. */
  endingLength: number;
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

/** By how many letters an inflected word may be longer than what it shares with its name. */
const MAX_ENDING = 3;

/** The case endings of Russian nouns and adjectives, after at least three letters. */
const RUSSIAN_ENDING =
  /(?<=[а-яё]{3})(?:[оеё]го|[оеё]му|[аяыи]ми|[ыиое][йме]|[аяыи]х|[ая][мя]|[уюое]ю|[оеё]в|[аяуюыиеоьй])$/;
const isCyrillic = (code: number): boolean => code >= 0x430 && code <= 0x451;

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

/** `stemEnd` is where a Russian word's ending starts, and is `end` for other words. */
type WordVisitor = (start: number, end: number, stemEnd: number) => void;

/** Visits each word of folded text. In a script with no spaces, each pair of characters is a word. */
export function forEachWord(folded: string, visit: WordVisitor): void {
  let at = 0;
  while (at < folded.length) {
    let start = at;
    if (isInSpacedWord(folded, at)) {
      while (at < folded.length && isInSpacedWord(folded, at)) at++;
      if (folded.charCodeAt(start) >= FIRST_ARABIC) {
        ARABIC_ARTICLE.lastIndex = start;
        if (ARABIC_ARTICLE.test(folded)) start = ARABIC_ARTICLE.lastIndex;
      }
      const ending = isCyrillic(folded.charCodeAt(start))
        ? folded.slice(start, at).match(RUSSIAN_ENDING)?.[0]
        : undefined;
      visit(start, at, at - (ending?.length ?? 0));
    } else if (isInUnspacedWord(folded.charCodeAt(at++))) {
      if (isInUnspacedWord(folded.charCodeAt(at))) visit(start, at + 1, at + 1);
      else if (!isInUnspacedWord(folded.charCodeAt(start - 1))) visit(start, at, at);
    }
  }
}

export function wordsOf(folded: string): Word[] {
  const words: Word[] = [];
  const mayHaveMarks = /[\u0300-\u0a3c]/.test(folded);
  forEachWord(folded, (start, end, stemEnd) => {
    let text = folded.slice(start, end);
    if (mayHaveMarks)
      text = [...text].filter((letter) => !isIgnorable(letter.charCodeAt(0))).join("");
    words.push({
      start,
      end,
      text,
      key: keyOf(folded, start, stemEnd),
      endingLength: end - stemEnd,
    });
  });
  return words;
}

export const hasDigit = (text: string): boolean => /\d/.test(text);

export const isUnspacedWord = ({ text }: Word): boolean => isInUnspacedWord(text.charCodeAt(0));

const stemOf = ({ text, endingLength }: Word): string => text.slice(0, text.length - endingLength);

/** Whether two words differ at most by an ending, as "Norvik" and "Norviks" do. */
export function isSameWord(a: Word, b: Word): boolean {
  if (a.key !== b.key) return false;
  if (stemOf(a) === stemOf(b)) return true;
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
