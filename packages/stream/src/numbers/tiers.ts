import { type Amount, isYear } from "./amounts.ts";
import { charAt, isCapital, isHangul, isLetter, isUnspaced } from "./characters.ts";
import { Role } from "./roles.ts";
import { adjacent, type Token } from "./tokens.ts";

/** "framing" is exempt by its form. */
export type Tier = "claim" | "quantity" | "framing";

/** A day and month, or a month, with a year; or two years. Longer dates have no reading. */
const DATE = /^(?:\d\d?[.,](?:19|20)\d\d|(?:19|20)\d\d(?:\.(?:0\d|1[0-2])|,(?:19|20)\d\d))$/;
const POWER_OF_TEN = /^10*(?:[., ]000)*$/;
/** Names that look like a number with a magnitude. */
const NAMES = ["3M", "4K", "401k", "401K", "10K"];

export function isMarked({ per, currency, scale }: Amount): boolean {
  return per > 0 || currency || scale >= 1000;
}

/** The tier of an amount, judged by its own form and the words on either side. */
export function tierOf(text: string, tokens: Token[], amount: Amount): Tier {
  const head = tokens[amount.head] as Token;
  const first = tokens[amount.first] as Token;
  const last = tokens[amount.last] as Token;
  const previous = tokens[amount.first - 1];
  const next = tokens[amount.last + 1];
  // A dot may end an abbreviation ("Fig. 2") or make an ordinal ("3. Quartal").
  const abbreviated = previous !== undefined && previous.end - previous.start <= 4;
  const before = adjacent(text, previous, first, abbreviated ? ".-" : "-")
    ? (previous as Token).roles
    : 0;
  const after = adjacent(text, last, next, head.digits ? ".-+" : "-") ? (next as Token).roles : 0;
  const base = (before & Role.base) !== 0 || (after & Role.baseAfter) !== 0;
  const framed =
    (before & (Role.frameBefore | Role.label)) !== 0 ||
    (after & (Role.frameAfter | Role.clock)) !== 0;
  if (!head.digits) return tierOfWords(text, head, amount, base, framed);

  const { plain } = head.digits;
  if (plain === "000") return "framing";
  if (
    base &&
    !amount.per &&
    POWER_OF_TEN.test(plain) &&
    (!amount.currency || amount.first === amount.head)
  ) {
    if (!amount.currency || text.startsWith("in ", previous?.start)) return "framing";
  }
  const named = amount.first === amount.head && continuesName(text, head.start);
  if (isMarked(amount)) {
    // "Q3 % change" and "PO-4471 EUR" are names, but "up12%" only lacks a space.
    if (named && isCapitalName(text, head.start) && (!amount.per || charAt(text, head.end) === " "))
      return "framing";
    if (isCodeName(text, first, head, last)) return "framing";
    return NAMES.includes(text.slice(first.start, last.end)) && plain !== "10"
      ? "quantity"
      : "claim";
  }
  if (named || amount.readings.length === 0 || before & Role.label || after & Role.clock)
    return "framing";
  if (isOutlineNumber(text, head)) return "framing";
  if (Number.isInteger(Number(plain)) && !plain.includes(".")) {
    if (charAt(text, head.start - 1) === "." && " (".includes(charAt(text, head.start - 2)))
      return "claim";
    return framed || isYear(head) || looksLikeId(text, head, plain) ? "framing" : "quantity";
  }
  if (DATE.test(plain) || isDayAndMonth(text, head, plain)) return "framing";
  // "Top 1,000" and "last 1.5 years" frame; "takes 4.5 days" and "in March 1,204 orders" claim.
  const round = plain.endsWith("00") && plain.length > 4;
  return before & Role.frameBefore && (round || after & Role.frameAfter) ? "framing" : "claim";
}

function tierOfWords(
  text: string,
  head: Token,
  amount: Amount,
  base: boolean,
  framed: boolean,
): Tier {
  const value = amount.readings[0]?.value ?? 0;
  const code = text.charCodeAt(head.start);
  const single = amount.last - amount.first <= 1;
  if (amount.per) return "claim";
  // "Un euro fort" has an article, and "사원" and "二元" are words.
  if (amount.currency)
    return single && (value === 1 || (value < 10 && head.end - head.start === 1))
      ? "framing"
      : "claim";
  if (isHangul(code) || (base && Number.isInteger(Math.log10(value)))) return "framing";
  if (amount.scale >= 1000) return "claim";
  if (framed || value < 2) return "framing";
  const alone = amount.first === amount.last;
  if (isUnspaced(code)) return amount.last - amount.first >= 2 ? "quantity" : "framing";
  return head.roles & Role.ambiguous && (alone || amount.scale === 1) ? "framing" : "quantity";
}

/** Letters of the alphabets in which ids are written. Other scripts attach words to numbers. */
function isIdLetter(code: number): boolean {
  return code < 0x590 && isLetter(code);
}

/** "Q3", "PO-4471", "#123", "order_7". */
function continuesName(text: string, start: number): boolean {
  const char = charAt(text, start - 1);
  if (char === "#" || char === "§" || isIdLetter(text.charCodeAt(start - 1))) return true;
  return char !== "" && "-_/'".includes(char) && isIdLetter(text.charCodeAt(start - 2));
}

function isCapitalName(text: string, start: number): boolean {
  return (
    isCapital(text.charCodeAt(start - 1)) ||
    isCapital(text.charCodeAt(start - 2)) ||
    text[start - 1] === "#"
  );
}

/** "R2" and "K12" are names; "R250" and "R2.5m" are money. So is "5B", but not "5B7". */
function isCodeName(text: string, first: Token, head: Token, last: Token): boolean {
  const oneLetter = (token: Token): boolean =>
    token.end - token.start === 1 && isIdLetter(text.charCodeAt(token.start)) && !token.digits;
  if (oneLetter(first))
    return first.end !== head.start || (last === head && head.end - head.start < 3);
  return (
    oneLetter(last) &&
    /^-?\d/.test(text.slice(last.end, last.end + 2)) &&
    first === head &&
    text[last.end] !== "-"
  );
}

/** Whole numbers that are part of something else: "007", "3rd", "10:30", "12-month", "[1]". */
function looksLikeId(text: string, { start, end }: Token, plain: string): boolean {
  if (plain.length > 1 && plain.startsWith("0")) return true;
  const before = charAt(text, start - 1);
  const after = charAt(text, end);
  if (isIdLetter(text.charCodeAt(end)) || after === "°" || after === "+") return true;
  if ((after === "-" || after === "'") && isLetter(text.charCodeAt(end + 1))) return true;
  if (before === "'" && plain.length === 2) return true;
  return (
    (after === "]" && (before === "[" || before === "^")) ||
    (before === "(" && after === ")" && plain.length === 1)
  );
}

/** "31.12." and "01.07". */
function isDayAndMonth(text: string, { end }: Token, plain: string): boolean {
  if (plain.length !== 5 || plain[2] !== "." || plain.slice(0, 2) > "31" || plain.slice(3) > "12")
    return false;
  return (
    plain.startsWith("0") ||
    (text[end] === "." && /^\.(?:-|–| ?\p{Ll})/u.test(text.slice(end, end + 3)))
  );
}

/** A list marker or section number: "1.", "2)", "### 2.1 Spend". */
function isOutlineNumber(text: string, { start, end }: Token): boolean {
  let at = start;
  while (at > 0 && start - at < 16 && " \t#*->(".includes(text.charAt(at - 1))) at--;
  if (at > 0 && text[at - 1] !== "\n") return false;
  const written = text.slice(start, end);
  const after = charAt(text, end);
  if (written.length <= 3 && after !== "" && ".)、".includes(after))
    return !written.includes(".") || text[end + 1] === " ";
  return (
    written.length <= 4 &&
    written.includes(".") &&
    after === " " &&
    isCapital(text.charCodeAt(end + 1))
  );
}
