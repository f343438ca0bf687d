// Gives each number the percent or currency marker that belongs to it.
import { charAt, isLetter } from "./characters.ts";
import { type Reading, withScaled } from "./digits.ts";
import { datesCurrencyBefore, datesUnitAfter, isYear, opensHeading } from "./forms.ts";
import type { Sense } from "./lexicon.ts";
import { Role } from "./roles.ts";
import { digitTerms, evaluate, scaleOf, startingSenses, wordTerms } from "./terms.ts";
import type { Tokens } from "./tokens.ts";

/** A number together with the markers that belong to it. Positions index the tokens. */
export interface Amount {
  first: number;
  last: number;
  /** The first digits or numeral. */
  head: number;
  readings: Reading[];
  /** 100 for a percent, 1000 for per mille, and so on; 0 for anything else. */
  per: number;
  currency: boolean;
  /** The largest magnitude that it names, or 1. */
  scale: number;
}

/** The senses that start a spelled-out number. After digits, the markers of every language count. */
type Languages = Sense[] | undefined;

const MARKER_BEFORE = Role.percentBefore | Role.currencyBefore;

/**
 * The amount whose number starts at the token `head`, if one does.
 * A marker serves one amount only, so it takes no token before `free`.
 */
export function readAmount(tokens: Tokens, head: number, free: number): Amount | undefined {
  const { digits, roles } = tokens.at(head);
  if (!digits && !(roles & (Role.numeral | Role.magnitude))) return undefined;
  const languages = digits ? undefined : startingSenses(tokens, head);
  if (languages?.length === 0) return undefined;
  const amount: Amount = {
    first: head,
    last: head,
    head,
    readings: [],
    per: 0,
    currency: false,
    scale: 1,
  };
  const leading = takeMarkersBefore(tokens, amount, free, languages);
  const { terms, last } = languages
    ? wordTerms(tokens, head, languages)
    : digitTerms(tokens, head, amount.currency);
  if (leading) terms.push({ factors: [leading] });
  amount.last = last;
  amount.scale = scaleOf(terms);
  amount.readings = evaluate(terms);
  if (!amount.per) takeMarkerAfter(tokens, amount, languages);
  // Alone, "to" and "on" are not the Danish 2 and the Turkish 10.
  return amount.first === amount.last && roles & Role.ambiguous ? undefined : amount;
}

/** Takes "$", "asilimia" or "dola milioni". Returns the factor of a leading magnitude, or 0. */
function takeMarkersBefore(
  tokens: Tokens,
  amount: Amount,
  free: number,
  languages: Languages,
): number {
  let factor = 0;
  while (amount.first > free && !amount.per && !amount.currency) {
    const index = amount.first - 1;
    const [sense] = tokens.senses(index, MARKER_BEFORE | Role.magnitudeBefore, languages);
    if (!sense || (factor && sense.roles & Role.magnitudeBefore)) break;
    if (!leads(tokens, index, sense, amount.head)) break;
    if (sense.roles & Role.magnitudeBefore) factor = sense.value;
    else if (sense.roles & Role.percentBefore) amount.per = sense.value;
    else amount.currency = true;
    amount.first = index;
  }
  return factor;
}

/** Whether a marker belongs to the number after it. */
function leads(tokens: Tokens, marker: number, { roles }: Sense, head: number): boolean {
  if (tokens.touches(marker)) return true;
  const { text } = tokens;
  const isSign = !isLetter(text.charCodeAt(tokens.at(marker).end - 1));
  // A minus may stand between a word and its number, but not the hyphen of "CAD-12".
  const spaced = charAt(text, tokens.at(marker + 1).start - 2) === " ";
  if (!tokens.joined(marker, isSign ? "-+(" : spaced ? "-+" : "")) return false;
  // "USD 2019-2025", "as % 2019" and "% 12 months" are headings.
  if (roles & Role.currencyBefore) return !datesCurrencyBefore(tokens, head);
  return !isYear(tokens.at(head)) && !(isSign && tokens.follows(head, Role.frameAfter));
}

function takeMarkerAfter(tokens: Tokens, amount: Amount, languages: Languages): void {
  let index = amount.last;
  let roles = amount.currency ? Role.currency : Role.percent | Role.currency;
  if (index === amount.head) {
    if (isCoinLetter(tokens, index)) roles |= Role.coin;
  } else if (!tokens.has(index + 1, roles) && tokens.follows(index, Role.link)) {
    // "4 millions d'euros". After a bare number a link may be a range or a date.
    index++;
    roles = Role.currency;
  }
  if (!tokens.attaches(index, roles, "-)")) return;
  const [sense] = tokens.senses(index + 1, roles, languages);
  if (!sense || belongsToNext(tokens, index + 1)) return;
  const bare = index === amount.head && !amount.currency;
  if (bare && (datesUnitAfter(tokens, index) || opensHeading(tokens, index))) return;
  amount.last = index + 1;
  if (sense.roles & Role.percent) {
    amount.per = sense.value;
    return;
  }
  amount.currency = true;
  // Data may hold "45 cents" as 45 or as 0.45.
  if (sense.value) amount.readings = withScaled(amount.readings, sense.value);
}

/** "45p" and "152.9p", but not "3P", "1080p", "501c(3)", "gate 12c" or a part of a UUID. */
function isCoinLetter(tokens: Tokens, index: number): boolean {
  if (!tokens.has(index + 1, Role.coin) || !tokens.touches(index)) return false;
  if (tokens.has(index - 1, Role.label | Role.numbered) && tokens.joined(index - 1)) return false;
  const { start, end } = tokens.at(index);
  return (
    !/\w-?$/.test(tokens.text.slice(Math.max(0, start - 2), start)) &&
    /^\d{1,3}(?:\.\d+)?[a-z](?![-(\d]|\.\w)/.test(tokens.text.slice(start, end + 3))
  );
}

/** The "$" of "top 3 $5M deals" and the "USD" of "in 2019 USD 5 million". */
function belongsToNext(tokens: Tokens, marker: number): boolean {
  if (!tokens.has(marker, MARKER_BEFORE) || !tokens.list[marker + 1]?.digits) return false;
  if (tokens.touches(marker - 1) || !tokens.joined(marker)) return false;
  const percentWord =
    tokens.has(marker, Role.percentBefore) &&
    isLetter(tokens.text.charCodeAt(tokens.at(marker).start));
  return tokens.touches(marker) || percentWord || isYear(tokens.at(marker - 1));
}
