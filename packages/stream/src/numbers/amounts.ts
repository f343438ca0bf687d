// Gives each number the percent or currency marker that belongs to it.
import { isLetter, plainCharAt } from "./characters.ts";
import { type Reading, withScaled } from "./digits.ts";
import { isYear, isYearAfterCurrency, isYearBeforeUnit, isYearOfHeading } from "./framing-forms.ts";
import { Role, type Sense } from "./roles.ts";
import { digitTerms, readingsOfTerms, scaleOf, startingSenses, wordTerms } from "./terms.ts";
import type { Tokens } from "./tokens.ts";

/** A number together with the markers that belong to it. Positions index the tokens. */
export interface Amount {
  first: number;
  last: number;
  /** The token at which the number itself starts: its first digits or numeral. */
  head: number;
  readings: Reading[];
  /** 100 for a percent, 1000 for per mille, and so on; 0 for anything else. */
  denominator: number;
  currency: boolean;
  /** The largest magnitude that it names, or 1. */
  scale: number;
}

/** The languages whose markers count: those of a spelled-out number, or `undefined` for all. */
type Languages = string[] | undefined;

const MARKER_BEFORE = Role.percentBefore | Role.currencyBefore;

/**
 * The amount whose number starts at the token `head`, if one does.
 * A marker belongs to one amount only, so tokens before `firstUnused` are left alone.
 */
export function readAmount(tokens: Tokens, head: number, firstUnused: number): Amount | undefined {
  const { digits, roles } = tokens.at(head);
  if (!digits && !(roles & (Role.numeral | Role.magnitude))) return undefined;
  const numerals = digits ? undefined : startingSenses(tokens, head);
  if (numerals?.length === 0) return undefined;
  const languages = numerals?.map(({ language }) => language);
  const amount: Amount = {
    first: head,
    last: head,
    head,
    readings: [],
    denominator: 0,
    currency: false,
    scale: 1,
  };
  const leadingFactor = takeMarkersBefore(tokens, amount, firstUnused, languages);
  const { terms, last } = numerals
    ? wordTerms(tokens, head, numerals)
    : digitTerms(tokens, head, amount.currency);
  if (leadingFactor) terms.push({ factors: [leadingFactor] });
  amount.last = last;
  amount.scale = scaleOf(terms);
  amount.readings = readingsOfTerms(terms);
  if (!amount.denominator) takeMarkerAfter(tokens, amount, languages);
  // With no marker or other numeral, "to" and "on" are words, not the Danish 2 and the Turkish 10.
  return amount.first === amount.last && roles & Role.ambiguous ? undefined : amount;
}

/** Extends an amount back over "$", "asilimia" or "dola milioni". Returns the factor of a leading magnitude, or 0. */
function takeMarkersBefore(
  tokens: Tokens,
  amount: Amount,
  firstUnused: number,
  languages: Languages,
): number {
  let factor = 0;
  while (amount.first > firstUnused && !amount.denominator && !amount.currency) {
    const index = amount.first - 1;
    const [sense] = tokens.senses(index, MARKER_BEFORE | Role.magnitudeBefore, languages);
    if (!sense || (factor && sense.roles & Role.magnitudeBefore)) break;
    if (!belongsToNumberAfter(tokens, index, sense, amount.head)) break;
    if (sense.roles & Role.magnitudeBefore) factor = sense.value;
    else if (sense.roles & Role.percentBefore) amount.denominator = sense.value;
    else amount.currency = true;
    amount.first = index;
  }
  return factor;
}

/** Whether a marker belongs to the number after it. */
function belongsToNumberAfter(
  tokens: Tokens,
  marker: number,
  { roles }: Sense,
  head: number,
): boolean {
  if (tokens.touchesNext(marker)) return true;
  const { text } = tokens;
  const isSign = !isLetter(text.charCodeAt(tokens.at(marker).end - 1));
  // A minus may stand between a word and its number, but not the hyphen of "CAD-12".
  const spaced = plainCharAt(text, tokens.at(marker + 1).start - 2) === " ";
  const marksAfterWord = spaced ? "-+" : "";
  if (!tokens.isJoinedToNext(marker, isSign ? "-+(" : marksAfterWord)) return false;
  // "USD 2019-2025", "as % 2019" and "% 12 months" are headings.
  if (roles & Role.currencyBefore) return !isYearAfterCurrency(tokens, head);
  return !isYear(tokens.at(head)) && !(isSign && tokens.isFollowedBy(head, Role.frameAfter));
}

/** Extends an amount over the percent or currency marker that follows it. */
function takeMarkerAfter(tokens: Tokens, amount: Amount, languages: Languages): void {
  let index = amount.last;
  let roles = amount.currency ? Role.currency : Role.percent | Role.currency;
  if (index === amount.head) {
    if (isCoinLetter(tokens, index)) roles |= Role.coin;
  } else if (!tokens.hasRole(index + 1, roles) && tokens.isFollowedBy(index, Role.link)) {
    // "4 millions d'euros". After a bare number a link may be a range or a date.
    index++;
    roles = Role.currency;
  }
  if (!tokens.isAttachedTo(index, roles, "-)")) return;
  const [sense] = tokens.senses(index + 1, roles, languages);
  if (!sense || belongsToNextNumber(tokens, index + 1)) return;
  const bare = index === amount.head && !amount.currency;
  if (bare && (isYearBeforeUnit(tokens, index) || isYearOfHeading(tokens, index))) return;
  amount.last = index + 1;
  if (sense.roles & Role.percent) {
    amount.denominator = sense.value;
    return;
  }
  amount.currency = true;
  // Data may hold "45 cents" as 45 or as 0.45.
  if (sense.value) amount.readings = withScaled(amount.readings, sense.value);
}

/** "45p" and "152.9p", but not "3P", "1080p", "501c(3)", "gate 12c" or a part of a UUID. */
function isCoinLetter(tokens: Tokens, index: number): boolean {
  if (!tokens.hasRole(index + 1, Role.coin) || !tokens.touchesNext(index)) return false;
  if (tokens.hasRole(index - 1, Role.label | Role.numbered) && tokens.isJoinedToNext(index - 1))
    return false;
  const { start, end } = tokens.at(index);
  return (
    !/\w-?$/.test(tokens.text.slice(Math.max(0, start - 2), start)) &&
    /^\d{1,3}(?:\.\d+)?[a-z](?![-(\d]|\.\w)/.test(tokens.text.slice(start, end + 3))
  );
}

/** Whether a marker between two numbers is the second one's: "top 3 $5M", "in 2019 USD 5 million". */
function belongsToNextNumber(tokens: Tokens, marker: number): boolean {
  if (!tokens.hasRole(marker, MARKER_BEFORE) || !tokens.list[marker + 1]?.digits) return false;
  if (tokens.touchesNext(marker - 1) || !tokens.isJoinedToNext(marker)) return false;
  const percentWord =
    tokens.hasRole(marker, Role.percentBefore) &&
    isLetter(tokens.text.charCodeAt(tokens.at(marker).start));
  return tokens.touchesNext(marker) || percentWord || isYear(tokens.at(marker - 1));
}
