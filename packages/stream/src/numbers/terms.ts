// The value of a number that is written in several parts: "4.2 million", "1億2000万", "twenty-five".
import type { Reading } from "./digits.ts";
import { isYearBeforeUnit } from "./framing-forms.ts";
import { ANY_MAGNITUDE, Role, type Sense } from "./roles.ts";
import type { Tokens } from "./tokens.ts";

/** A value, or a factor for what came before it. Either may be ambiguous, as "1.234" and "billion" are. */
type Term = { readings: Reading[] } | { factors: number[] };

/** The terms of one number, and the last token that they take. */
export interface Terms {
  terms: Term[];
  last: number;
}

const MAX_TERMS = 24;
const NUMBER_WORD = Role.numeral | Role.magnitude;

/** Digits and their magnitudes, with compounds such as "1億2000万" and "2 crore 50 lakh". */
export function digitTerms(tokens: Tokens, head: number, isMoney: boolean): Terms {
  const terms: Term[] = [{ readings: tokens.at(head).digits?.readings ?? [] }];
  let last = head;
  // The magnitude just read, or 0 after digits.
  let factor = 0;
  while (terms.length < MAX_TERMS) {
    const factors = factorsAfter(tokens, last, isMoney);
    const readings = tokens.list[last + 1]?.digits?.readings;
    if (factors[0] !== undefined && factors[0] > factor) {
      terms.push({ factors });
      factor = factors[0];
    } else if (readings?.[0] && isSmallerPart(tokens, last + 1, readings[0].value, factor)) {
      terms.push({ readings });
      factor = 0;
    } else break;
    last++;
  }
  return { terms, last };
}

/** Whether the digits after a magnitude go on with the same number. */
function isSmallerPart(tokens: Tokens, index: number, value: number, factor: number): boolean {
  if (value >= factor || !tokens.isJoinedToNext(index - 1)) return false;
  const [next] = factorsAfter(tokens, index, false);
  if (next !== undefined) return value * next < factor;
  return (
    tokens.touchesNext(index - 1) ||
    (tokens.touchesNext(index) && tokens.isFollowedBy(index, Role.currency))
  );
}

/** The factors that the word after a token can stand for. None if it is no magnitude here. */
function factorsAfter(tokens: Tokens, index: number, isMoney: boolean): number[] {
  if (!tokens.isAttachedTo(index, ANY_MAGNITUDE, "-")) return [];
  if (!isMoney && isYearBeforeUnit(tokens, index)) return [];
  let roles: number = Role.magnitude;
  if (isMoney || tokens.isFollowedBy(index + 1, Role.currency)) roles = ANY_MAGNITUDE;
  else if (tokens.touchesNext(index)) roles |= Role.shortMagnitude;
  // After digits, "cents" is money and not the French for hundreds.
  const notAFactor = tokens.hasRole(index + 1, Role.currency) ? 100 : 0;
  const factors: number[] = [];
  for (const { value } of tokens.senses(index + 1, roles))
    if (value !== notAFactor && !factors.includes(value)) factors.push(value);
  return factors;
}

/** "十", "cent" and "a million" can start a number. "Million dollars" and "百万円" only name a unit. */
export function startingSenses(tokens: Tokens, head: number): Sense[] {
  return tokens.senses(head, NUMBER_WORD).filter(({ roles, value, language }) => {
    if (roles & Role.numeral || value === 10) return true;
    if (value === 100)
      return !(tokens.touchesNext(head) && tokens.hasRole(head + 1, Role.magnitude));
    if (value === 1000 && tokens.isFollowedBy(head, Role.numeral)) return true;
    const { start } = tokens.at(head);
    return language === "en" && /^\s?a\s$/i.test(tokens.text.slice(Math.max(0, start - 3), start));
  });
}

/** A spelled-out number. Number words collide across languages, so all must be in a language of the first. */
export function wordTerms(tokens: Tokens, head: number, numerals: Sense[]): Terms {
  const languages = numerals.map(({ language }) => language);
  let { value } = numerals[0] as Sense;
  const terms: Term[] = [{ readings: [{ value, step: 1 }] }];
  let last = head;
  while (terms.length < MAX_TERMS && tokens.isJoinedToNext(last, "-")) {
    let next = last + 1;
    let [sense] = tokens.senses(next, NUMBER_WORD, languages);
    if (
      !sense &&
      tokens.senses(next, Role.link, languages)[0] &&
      tokens.isJoinedToNext(next, "-")
    ) {
      next++;
      [sense] = tokens.senses(next, NUMBER_WORD, languages);
      // "Treinta y cinco", "fünfundzwanzig" and "half a million" are one number each.
      // "Five to seven", "two million to three million" and "one of a million" are two.
      const repeatsMagnitude =
        tokens.senses(next + 1, Role.magnitude, languages)[0]?.value === value;
      const isSameNumber =
        sense && sense.roles & Role.numeral
          ? (sense.value < value && !repeatsMagnitude) || tokens.touchesNext(next - 1)
          : value < 1 || terms.length > 1;
      if (!isSameNumber) break;
    }
    if (!sense) break;
    value = sense.value;
    terms.push(
      sense.roles & Role.numeral ? { readings: [{ value, step: 1 }] } : { factors: [value] },
    );
    last = next;
  }
  return { terms, last };
}

/** The largest magnitude among the terms, or 1. */
export function scaleOf(terms: Term[]): number {
  let scale = 1;
  for (const term of terms) if ("factors" in term) scale = Math.max(scale, term.factors[0] ?? 1);
  return scale;
}

/** Every value that the terms can have: "1.234" has two readings, and so has "billion". */
export function readingsOfTerms(terms: Term[]): Reading[] {
  const head = (terms[0] as { readings: Reading[] }).readings;
  if (terms.length === 1) return head;
  const twoScales = terms.some((term) => "factors" in term && term.factors.length > 1);
  const readings: Reading[] = [];
  for (let reading = 0; reading < head.length; reading++) {
    readings.push(valueOfTerms(terms, reading, 0));
    if (twoScales) readings.push(valueOfTerms(terms, reading, 1));
  }
  return readings;
}

/** One value of the terms. A factor multiplies all smaller parts before it: "two hundred five thousand". */
function valueOfTerms(terms: Term[], readingIndex: number, factorIndex: number): Reading {
  const parts: number[] = [];
  let step = 1;
  for (const term of terms) {
    if ("readings" in term) {
      const chosen = (term.readings[readingIndex] ?? term.readings[0]) as Reading;
      parts.push(chosen.value);
      step = chosen.step;
      continue;
    }
    const factor = (term.factors[factorIndex] ?? term.factors[0]) as number;
    let part = parts.pop() as number;
    while ((parts.at(-1) ?? Infinity) < factor) part += parts.pop() as number;
    parts.push(part * factor);
    step *= factor;
  }
  return { value: parts.reduce((total, part) => total + part), step };
}
