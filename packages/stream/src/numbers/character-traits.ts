/** What the scanner needs to know about one UTF-16 code unit. */
export interface CharacterTraits {
  /** A letter, or a mark that belongs to one. */
  isLetter: boolean;
  isCapital: boolean;
  /** A letter of an alphabet in which ids are written. Other scripts attach words to numbers. */
  isIdLetter: boolean;
  isHangul: boolean;
  /** Of a script that puts no space between words. */
  isUnspaced: boolean;
  /** A mark that does not change a word. */
  isIgnorable: boolean;
  /** Its value as a decimal digit, or -1. */
  digit: number;
  /** Its ASCII counterpart, or else itself. */
  plain: string;
  /** The code unit by which words are compared: plain, in lower case, and in one spelling. */
  folded: number;
}

const LETTER = /[\p{L}\p{Mn}\p{Mc}]/u;
const ID_SCRIPT = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}]/u;
// The two ranges are CJK punctuation with kana, and half-width kana.
const UNSPACED =
  /[\p{sc=Thai}\p{sc=Lao}\p{sc=Myanmar}\p{sc=Khmer}\p{sc=Han}\u3000-\u30ff\uff66-\uff9f]/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
// Combining accents, Arabic vowels, the Arabic tatweel, and three scripts' nuktas.
const OPTIONAL_MARK = /[\u0300-\u036f\u064b-\u0652]|\u0640|\u093c|\u09bc|\u0a3c/;

/** The letter that the lexicon holds, and those that writers use in its place. */
const LETTER_VARIANTS: [standard: string, variants: string][] = [
  ["ا", "أإآٱ"],
  ["ي", "ىی"],
  ["ك", "ک"],
  ["ه", "ةۀ"],
  ["е", "ё"],
  ["σ", "ς"],
  ["ș", "ş"],
  ["ț", "ţ"],
  ['"', "״"],
  // Devanagari and Bengali letters that have a nukta built in.
  ["ज", "\u095b"],
  ["ड", "\u095c"],
  ["फ", "\u095e"],
  ["য", "\u09df"],
  ["ড", "\u09dc"],
];

export function describeCharacter(character: string): CharacterTraits {
  const isInvisible = INVISIBLE.test(character);
  // The variation selector that ends an emoji is a mark too, but it starts no word.
  const isLetter = LETTER.test(character) && !isInvisible;
  const plain = plainForm(character);
  const lower = plain.toLowerCase().charAt(0);
  const [standard = lower] = LETTER_VARIANTS.find(([, variants]) => variants.includes(lower)) ?? [];
  return {
    isLetter,
    isCapital: /\p{Lu}/u.test(character),
    isIdLetter: isLetter && ID_SCRIPT.test(character),
    isHangul: /\p{sc=Hangul}/u.test(character),
    isUnspaced: UNSPACED.test(character),
    isIgnorable: isInvisible || OPTIONAL_MARK.test(character),
    digit: decimalValue(character.charCodeAt(0)),
    plain,
    folded: standard.charCodeAt(0),
  };
}

/** The value of a code point that is a decimal digit in any script, or -1. */
export function decimalValue(codePoint: number): number {
  // Unicode encodes each script's digits in order from 0 to 9, and some of these runs adjoin.
  let digitsUpToHere = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(codePoint - digitsUpToHere))) digitsUpToHere++;
  return digitsUpToHere === 0 ? -1 : (digitsUpToHere - 1) % 10;
}

function plainForm(character: string): string {
  // Only full-width forms are normalised, because NFKC would also turn "²" into a digit.
  if (/[！-～]/.test(character)) return character.normalize("NFKC");
  if (/\p{Zs}/u.test(character)) return " ";
  // Hyphens, the en dash, the minus sign and the Hebrew maqaf. An em dash only separates clauses.
  if (/[\u2010-\u2013\u2212\u05be]/.test(character)) return "-";
  return /[’ʼ]/.test(character) ? "'" : character;
}
