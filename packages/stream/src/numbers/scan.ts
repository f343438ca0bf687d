import { type Amount, readAmount } from "./amounts.ts";
import { charAt, isWordLetter } from "./characters.ts";
import { type Reading, withScaled } from "./digits.ts";
import { isYear } from "./forms.ts";
import { Role } from "./roles.ts";
import { isMarked, type Tier, tierOf } from "./tiers.ts";
import { Tokens } from "./tokens.ts";

export interface ScannedNumber {
  /** The span, with sign, currency, percent and magnitude. */
  start: number;
  end: number;
  /** The offset of the first digit, or of the first letter when it is spelled out. */
  digitAt: number;
  text: string;
  tier: Tier;
  /** What it may mean. "12%" reads 12. */
  readings: readonly Reading[];
  /** 100 for a percent, 1000 for per mille, and so on; 0 for anything else. */
  per: number;
  currency: boolean;
}

export interface StatedNumber extends ScannedNumber {
  tier: "claim" | "quantity";
}

/** The numbers that a text states, in order. Those that only frame an answer are left out. */
export function findNumbers(text: string): StatedNumber[] {
  return scan(text).filter((number): number is StatedNumber => number.tier !== "framing");
}

/** Every number in a text, in order. */
export function scan(text: string): ScannedNumber[] {
  const tokens = new Tokens(text);
  const numbers: ScannedNumber[] = [];
  let previous: End | undefined;
  for (let index = 0; index < tokens.list.length; index++) {
    const amount = readAmount(tokens, index, previous ? previous.amount.last + 1 : 0);
    if (!amount) continue;
    const start = withSign(text, tokens.at(amount.first).start, previous?.number.end);
    const { end } = tokens.at(amount.last);
    const number: ScannedNumber = {
      start,
      end,
      digitAt: tokens.at(amount.head).start,
      text: text.slice(start, end),
      tier: tierOf(tokens, amount),
      readings: amount.readings,
      per: amount.per,
      currency: amount.currency,
    };
    const current = { amount, number };
    if (previous) relate(tokens, previous, current);
    numbers.push(number);
    previous = current;
    index = amount.last;
  }
  return numbers;
}

/** A dash right after a word or a number is no sign. */
function withSign(text: string, start: number, previousEnd = -1): number {
  const char = charAt(text, start - 1);
  if ((char !== "-" && char !== "+") || previousEnd >= start - 1) return start;
  return isWordLetter(text.charCodeAt(start - 2)) ? start : start - 1;
}

/** A number that may be one end of a range. */
interface End {
  amount: Amount;
  number: ScannedNumber;
}

const SECTION = /^\d+\.\d\d?$/;

/** "10-15", "10 - 15" and "10 to 15". */
type Joint = "tight" | "dash" | "word";

function jointOf(tokens: Tokens, left: Amount, right: Amount): Joint | undefined {
  const { last } = left;
  const sameForm = !tokens.at(left.head).digits === !tokens.at(right.head).digits;
  if (right.first > last + 2 || !sameForm) return undefined;
  if (right.first === last + 2)
    return tokens.follows(last, Role.link) && tokens.joined(last + 1) ? "word" : undefined;
  if (tokens.joined(last) || !tokens.joined(last, "-~〜/:")) return undefined;
  return tokens.gap(last) === 1 ? "tight" : "dash";
}

/** The two ends of a range share a marker ("10-15%") or an exemption ("aged 15 to 49"). */
function relate(tokens: Tokens, from: End, to: End): void {
  const { amount: left, number: low } = from;
  const { amount: right, number: high } = to;
  const joint = jointOf(tokens, left, right);
  if (!joint) return;
  const fromYear = isYear(tokens.at(left.last));
  const toYear = isYear(tokens.at(right.first));
  const colon = tokens.text[low.end] === ":";

  if (isMarked(right) && high.tier === "claim") {
    const between = left.last !== left.head || right.first !== right.head;
    // "Plant 12 - 5 million" is a name and its value.
    const named = colon || (joint === "dash" && low.tier === "quantity" && !right.per);
    if (low.tier === "framing" || fromYear || between || named) return;
    low.tier = "claim";
    low.per ||= right.per;
    low.currency ||= right.currency;
    // "From 900 to 1.2 million" keeps its own reading too.
    if (right.scale > 1) low.readings = withScaled(low.readings, right.scale);
  } else if (isMarked(left)) {
    // "$10-15".
    if (joint !== "tight" || left.first === left.head || toYear) return;
    high.tier = low.tier;
    high.per = left.per;
    high.currency = left.currency;
  } else if (low.tier === "claim" || high.tier === "claim") {
    // "Sections 3.1 and 3.2", but not "section 3.1: 4.5" or "section 3.1 and 4.5 days".
    const labelled = low.tier === "framing" && tokens.has(left.first - 1, Role.label);
    if (!labelled || joint === "dash" || tokens.follows(right.last, Role.frameAfter)) return;
    if (SECTION.test(low.text) && SECTION.test(high.text)) high.tier = "framing";
  } else {
    // Dates, times and bands; and ranges of which one end is framing. "2019: 340" is neither.
    const apart = joint === "dash" ? colon || fromYear : fromYear !== toYear;
    // "One" is framing by itself, so a word does not hide the other end of "one of five".
    const framed =
      high.tier === "framing" || (low.tier === "framing" && tokens.at(left.head).digits);
    if (joint === "tight" || (framed && !apart)) {
      low.tier = "framing";
      high.tier = "framing";
    }
  }
}
