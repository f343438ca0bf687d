// Questions about a character. `code` is a UTF-16 code unit, or the NaN that lies outside a text.
import { type CharacterTraits, decimalValue, describeCharacter } from "./character-traits.ts";

const LAST_CODE_UNIT = 0xffff;

/** The scanner asks about every character of a text, so each is described only once. */
const traitsByCode: CharacterTraits[] = new Array(LAST_CODE_UNIT + 1);

function traitsOf(code: number): CharacterTraits {
  const index = code || 0;
  traitsByCode[index] ??= describeCharacter(String.fromCharCode(index));
  return traitsByCode[index];
}

export const isLetter = (code: number): boolean => traitsOf(code).isLetter;
export const isCapital = (code: number): boolean => traitsOf(code).isCapital;
export const isIdLetter = (code: number): boolean => traitsOf(code).isIdLetter;
export const isHangul = (code: number): boolean => traitsOf(code).isHangul;
export const isUnspaced = (code: number): boolean => traitsOf(code).isUnspaced;
export const isIgnorable = (code: number): boolean => traitsOf(code).isIgnorable;
export const foldForLookup = (code: number): number => traitsOf(code).folded;

/** A letter of a script in which the next letter would continue the same word. */
export function isWordLetter(code: number): boolean {
  const traits = traitsOf(code);
  return traits.isLetter && !traits.isUnspaced;
}

/** The value of a code point that is a decimal digit in any script, or -1. */
export function digitValue(codePoint: number): number {
  return codePoint > LAST_CODE_UNIT ? decimalValue(codePoint) : traitsOf(codePoint).digit;
}

export function isDigitAt(text: string, at: number): boolean {
  return digitValue(text.codePointAt(at) ?? 0) >= 0;
}

/** The character at an offset, in its ASCII form if it has one. It is "" outside the text. */
export function plainCharAt(text: string, at: number): string {
  return at < 0 || at >= text.length ? "" : traitsOf(text.charCodeAt(at)).plain;
}
