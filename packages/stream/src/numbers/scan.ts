import { type Amount, AmountReader, isYear } from "./amounts.ts";
import { charAt, isDigitAt, isWordLetter } from "./characters.ts";
import type { Reading } from "./digits.ts";
import { Role } from "./roles.ts";
import { isMarked, type Tier, tierOf } from "./tiers.ts";
import { adjacent, type Token, tokenize } from "./tokens.ts";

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
  const tokens = tokenize(text);
  const reader = new AmountReader(text, tokens);
  const numbers: ScannedNumber[] = [];
  let previous: Amount | undefined;
  for (let index = 0; index < tokens.length; index++) {
    const amount = reader.read(index);
    if (!amount) continue;
    const earlier = numbers.at(-1);
    const start = withSign(text, (tokens[amount.first] as Token).start, earlier?.end);
    const { end } = tokens[amount.last] as Token;
    const number: ScannedNumber = {
      start,
      end,
      digitAt: (tokens[amount.head] as Token).start,
      text: text.slice(start, end),
      tier: tierOf(text, tokens, amount),
      readings: amount.readings,
      per: amount.per,
      currency: amount.currency,
    };
    if (previous && earlier) relate(text, tokens, [previous, amount], [earlier, number]);
    numbers.push(number);
    previous = amount;
    index = amount.last;
  }
  return numbers;
}

function withSign(text: string, start: number, previousEnd: number | undefined): number {
  const char = charAt(text, start - 1);
  if ((char !== "-" && char !== "+") || (previousEnd ?? -1) >= start - 1) return start;
  return isWordLetter(text.charCodeAt(start - 2)) || isDigitAt(text, start - 2) ? start : start - 1;
}

/** The two ends of a range share a marker ("10-15%") or an exemption ("aged 15 to 49"). */
function relate(
  text: string,
  tokens: Token[],
  [left, right]: [Amount, Amount],
  [low, high]: [ScannedNumber, ScannedNumber],
): void {
  const end = tokens[left.last] as Token;
  const between = tokens[left.last + 1] as Token;
  const start = tokens[right.first] as Token;
  if (!tokens[left.head]?.digits || !tokens[right.head]?.digits) return;
  const dashed =
    between === start &&
    end.end < start.start &&
    !adjacent(text, end, start) &&
    adjacent(text, end, start, "-~〜/:");
  const linked =
    right.first === left.last + 2 &&
    (between.roles & Role.link) !== 0 &&
    adjacent(text, end, between) &&
    adjacent(text, between, start);
  if (!dashed && !linked) return;
  const tight = dashed && start.start === end.end + 1;

  if (isMarked(right) && high.tier === "claim") {
    if (
      low.tier === "framing" ||
      isYear(end) ||
      left.last !== left.head ||
      right.first !== right.head
    )
      return;
    if (
      text[end.end] === ":" ||
      (dashed && !tight && low.tier === "quantity" && !left.currency && !right.per)
    )
      return;
    low.tier = "claim";
    low.per ||= right.per;
    low.currency ||= right.currency;
    // "From 900 to 1.2 million" keeps its own reading too.
    const { scale } = right;
    if (scale > 1)
      low.readings = [
        ...low.readings,
        ...low.readings.map(({ value, step }) => ({ value: value * scale, step: step * scale })),
      ];
  } else if (isMarked(left)) {
    if (!tight || left.first === left.head || isYear(start)) return;
    high.tier = low.tier;
    high.per = left.per;
    high.currency = left.currency;
  } else if (low.tier !== "claim" && high.tier !== "claim") {
    // Dates, times and bands; and ranges of which one end is framing. "2019: 340" is neither.
    const apart =
      !tight && (dashed ? text[end.end] === ":" || isYear(end) : isYear(end) !== isYear(start));
    if (!apart && (tight || low.tier === "framing" || high.tier === "framing")) {
      low.tier = "framing";
      high.tier = "framing";
    }
  }
}
