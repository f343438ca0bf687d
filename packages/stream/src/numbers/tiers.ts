import type { Amount } from "./amounts.ts";
import { isCapital, isDigitAt, isHangul, isLetter, isUnspaced, plainCharAt } from "./characters.ts";
import { isWhole } from "./digits.ts";
import {
  continuesName,
  isCapitalName,
  isCodeName,
  isDayAndMonth,
  isHourBeforeMinutes,
  isMorningTime,
  isOutlineNumber,
  isYear,
  looksLikeId,
  looksLikeVersion,
} from "./framing-forms.ts";
import { Role } from "./roles.ts";
import type { Token, Tokens } from "./tokens.ts";

/** A claim states a figure, a quantity is a bare count, and framing is a year, a rank, an id or the like. */
export type Tier = "claim" | "quantity" | "framing";

/** An amount, with the text and tokens around it. */
interface Context {
  text: string;
  amount: Amount;
  first: Token;
  head: Token;
  last: Token;
  /** The head's digits in ASCII, or "". */
  plain: string;
  previous: Token | undefined;
  /** The roles of the words right before and after it. */
  before: number;
  after: number;
}

/** A month with a year, or two years. Longer dates have no reading as a number. */
const DATE = /^(?:\d\d?[.,](?:19|20)\d\d|(?:19|20)\d\d(?:\.(?:0\d|1[0-2])|,(?:19|20)\d\d))$/;

/** Names that look like a number with a marker. */
const NAMES = ["3M", "4K", "401k", "401K", "480p", "720p", "S/4"];

/** Words that make the next whole number framing. */
const MAKES_NEXT_FRAMING = Role.frameBefore | Role.numbered | Role.label;

/** Whether an amount has a percent, a currency or a magnitude of a thousand or more. */
export function isMarked({ denominator, currency, scale }: Amount): boolean {
  return denominator > 0 || currency || scale >= 1000;
}

/** The tier of an amount, judged by its own form and the words on either side. */
export function tierOf(tokens: Tokens, amount: Amount): Tier {
  const { text } = tokens;
  const head = tokens.at(amount.head);
  const first = tokens.at(amount.first);
  const last = tokens.at(amount.last);
  const previous = amount.first > 0 ? tokens.at(amount.first - 1) : undefined;
  // A dot may end an abbreviation ("Fig. 2") or make an ordinal ("3. Quartal").
  const marks = previous && previous.end - previous.start <= 4 ? ".-" : "-";
  const before = previous && tokens.isJoinedToNext(amount.first - 1, marks) ? previous.roles : 0;
  const followed = tokens.isJoinedToNext(amount.last, head.digits ? ".-+" : "-");
  const after = followed ? tokens.at(amount.last + 1).roles : 0;
  const plain = head.digits?.plain ?? "";
  const context: Context = { text, amount, first, head, last, plain, previous, before, after };

  if (isUnit(context)) return "framing";
  const tier = tierByForm(context);
  // "Which orders exceed $500?" asserts nothing, so it gets only a warning.
  return tier === "claim" && before & Role.threshold && isInQuestion(text, last.end)
    ? "quantity"
    : tier;
}

function tierByForm(context: Context): Tier {
  if (!context.head.digits) return tierOfWords(context);
  return isMarked(context.amount) ? tierOfMarked(context) : tierOfBare(context);
}

/** How many characters are searched for the end of a sentence. */
const MAX_LOOK_AHEAD = 200;

/** Whether the sentence that includes the offset `at` ends in a question mark. */
function isInQuestion(text: string, at: number): boolean {
  const end = /[?？؟!！。।\n;]|\.\s/.exec(text.slice(at, at + MAX_LOOK_AHEAD));
  return end !== null && "?？؟".includes(end[0]);
}

function isPowerOfTen({ readings }: Amount): boolean {
  const exponent = Math.log10(readings[0]?.value ?? 0);
  return exponent >= 2 && Number.isInteger(exponent);
}

/** Whether a word beside the number makes it a rank, a period, a time or a name. */
function isFramed({ before, after }: Context): boolean {
  // "Takes 12 days" is a finding, but "is 12 March" is a date.
  if (before & Role.measure && !(after & (Role.frameBefore | Role.clock))) return false;
  return ((before & MAKES_NEXT_FRAMING) | (after & (Role.frameAfter | Role.clock))) !== 0;
}

/** The base of a rate or the unit of a table: "per 1,000", "$000", "in 1.000 Euro", "(10億円)". */
function isUnit({
  text,
  amount,
  first,
  head,
  last,
  plain,
  previous,
  before,
  after,
}: Context): boolean {
  if (plain === "000") return true;
  if (amount.denominator || !isPowerOfTen(amount)) return false;
  const value = amount.readings[0]?.value ?? 0;
  const opener = plainCharAt(text, first.start - 1);
  const isHeading = (opener === "(" || opener === ":") && ")".includes(plainCharAt(text, last.end));
  if (isHeading && first === head && value >= 1000 && plain !== "1") return true;
  if (amount.currency)
    return before !== 0 && value === 1000 && text.startsWith("in ", previous?.start);
  if (before & Role.base || after & Role.baseAfter) return true;
  // The counted noun may come first: "kwa kila watoto 1,000".
  if (!previous || !(previous.roles & Role.base) || previous.end - previous.start < 3) return false;
  return (
    first.start - previous.end < 16 && /^ [^ ,.]+ $/.test(text.slice(previous.end, first.start))
  );
}

function tierOfMarked(context: Context): Tier {
  const { text, first, head, last } = context;
  if (isCodeName(text, first, head, last) || (first === head && isMarkerUnrelated(context)))
    return "framing";
  return NAMES.includes(text.slice(first.start, last.end)) ? "quantity" : "claim";
}

/** Whether what looks like the number's marker is really the start of the next phrase. */
function isMarkerUnrelated({
  text,
  amount,
  head,
  last,
  plain,
  previous,
  before,
}: Context): boolean {
  const spaced = plainCharAt(text, head.end) === " ";
  // "Q3 % change" and "PO-4471 EUR" are names, but "up12%" only lacks a space.
  if (continuesName(text, head.start) && isCapitalName(text, head.start))
    return spaced || !amount.denominator;
  // "Q4'24 $ spend" has a short year.
  if (
    spaced &&
    plain.length === 2 &&
    plainCharAt(text, head.start - 1) === "'" &&
    isDigitAt(text, head.start - 2)
  )
    return true;
  // "Last 12M" is months.
  if (before & Role.frameBefore && /^(?:3|6|12|24|36)M$/.test(text.slice(head.start, last.end)))
    return true;
  // "제3조" is an article.
  if (!spaced)
    return !amount.denominator && (before & Role.label) !== 0 && previous?.end === head.start;
  const initial = text.charCodeAt(last.start);
  // "Table 3 % of total", "2.1 Percent of women".
  if (amount.denominator) {
    if (before & Role.label) return plain.length <= 4 && (isCapital(initial) || !isLetter(initial));
    return isCapital(initial) && isOutlineNumber(text, head);
  }
  // In "top 5 euro accounts" the marker describes a noun. In "the first 5 euros" it does not.
  const describesNoun =
    text[last.end - 1] !== "s" && text[last.end] === " " && isLetter(text.charCodeAt(last.end + 1));
  if (before & Role.label)
    return plain.length <= 4 && (!isLetter(initial) || (describesNoun && isCapital(initial)));
  const isRank = (before & (Role.frameBefore | Role.frameAfter)) === Role.frameBefore;
  return isRank && describesNoun && plain.length <= 2 && amount.scale === 1 && isLetter(initial);
}

function tierOfBare(context: Context): Tier {
  const { text, amount, head, plain, before, after } = context;
  if (amount.readings.length === 0 || after & Role.clock) return "framing";
  if (before & Role.label && !plain.includes(",")) return "framing";
  if (continuesName(text, head.start) || isOutlineNumber(text, head)) return "framing";
  // A month or period frames a number on either side, but not the 340 of "in March 340 orders".
  const followsPeriod = (before & Role.frameAfter) !== 0;
  if (isWhole(plain)) {
    if (isYear(head) || looksLikeId(text, head, plain)) return "framing";
    if (isHourBeforeMinutes(text, head, plain)) return "framing";
    const isCount = followsPeriod && plain.length === 3 && !(after & Role.frameAfter);
    return isFramed(context) && !isCount ? "framing" : "quantity";
  }
  if (DATE.test(plain) || isDayAndMonth(text, head, plain) || isMorningTime(text, head, plain))
    return "framing";
  // "Top 1,000" and "last 1.5 years" frame, but "takes 4.5 days" claims.
  if (after & Role.frameAfter) return before & Role.frameBefore ? "framing" : "claim";
  if (followsPeriod) return "claim";
  if (before & Role.frameBefore && isPowerOfTen(amount)) return "framing";
  if (!looksLikeVersion(text, head, plain)) return "claim";
  // "Average DSO 52.4" has the same form, so only the likes of "6.0" pass without a warning.
  return /^\d\.0$/.test(plain) ? "framing" : "quantity";
}

function tierOfWords(context: Context): Tier {
  const { text, amount, head } = context;
  const value = amount.readings[0]?.value ?? 0;
  const code = text.charCodeAt(head.start);
  const words = amount.last - amount.first + 1;
  if (amount.denominator) return "claim";
  if (amount.currency) {
    // The "un" of "un euro fort" is an article, and "사원" and "二元" are ordinary words.
    const isOrdinaryWord = value === 1 || (value < 10 && head.end - head.start === 1);
    return words === 2 && isOrdinaryWord ? "framing" : "claim";
  }
  // Korean numerals are syllables of many other words.
  if (isHangul(code)) return "framing";
  if (amount.scale >= 1000 || value >= 1e6) return "claim";
  if (isFramed(context) || value < 2) return "framing";
  if (isUnspaced(code)) return words > 2 ? "quantity" : "framing";
  return head.roles & Role.ambiguous && amount.scale === 1 ? "framing" : "quantity";
}
