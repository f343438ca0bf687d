// Digits that state no value: ids, versions, years, dates and list markers.
import {
  isCapital,
  isDigitAt,
  isHangul,
  isIdLetter,
  isLetter,
  isUnspaced,
  plainCharAt,
} from "./characters.ts";
import { ANY_MAGNITUDE, Role } from "./roles.ts";
import type { Token, Tokens } from "./tokens.ts";

/** Whether the digits at `start` are the end of a name: "Q3", "PO-4471", "#123", "order_7". */
export function continuesName(text: string, start: number): boolean {
  const char = plainCharAt(text, start - 1);
  if (char === "#" || isIdLetter(text.charCodeAt(start - 1))) return true;
  return char !== "" && "-_/'".includes(char) && isIdLetter(text.charCodeAt(start - 2));
}

/** Whether that name has a capital letter or a "#" just before its digits. */
export function isCapitalName(text: string, start: number): boolean {
  return (
    isCapital(text.charCodeAt(start - 1)) ||
    isCapital(text.charCodeAt(start - 2)) ||
    text[start - 1] === "#"
  );
}

/** "R2" and "K12" are names; "R250" and "R2.5m" are money. So is "5B", but not "5B7" or "S/4HANA". */
export function isCodeName(text: string, first: Token, head: Token, last: Token): boolean {
  const oneLetter = (token: Token): boolean =>
    token.end - token.start === 1 && isIdLetter(text.charCodeAt(token.start)) && !token.digits;
  const isShort = last === head && head.end - head.start < 3;
  if (isShort && text[head.start - 1] === "/" && isCapital(text.charCodeAt(head.end))) return true;
  if (oneLetter(first)) return isShort || first.end !== head.start;
  return first === head && oneLetter(last) && isDigitAt(text, last.end);
}

const MAX_NAME = 24;

/**
 * A short decimal right after a name: "from SAP ECC 6.0", "in NetSuite 2025.2". A word that opens
 * its clause does not count, since "About 4.5" and "Acme 4.5, Globex 3.9" have capitals too.
 */
export function looksLikeVersion(text: string, { start }: Token, plain: string): boolean {
  if (text[start - 1] !== " ") return false;
  let at = start - 1;
  let hasCapital = false;
  while (start - at < MAX_NAME && isNamePart(text, at - 1)) {
    at--;
    hasCapital ||= isCapital(text.charCodeAt(at));
  }
  const followsWord = isNamePart(text, at - 2) && text[at - 2] !== "-" && text[at - 1] === " ";
  return (
    hasCapital &&
    (followsWord || isUnspaced(text.charCodeAt(at - 1))) &&
    /^(?:20)?\d\d?\.\d\d?$/.test(plain)
  );
}

function isNamePart(text: string, at: number): boolean {
  return (
    isIdLetter(text.charCodeAt(at)) || isDigitAt(text, at) || text[at] === "/" || text[at] === "-"
  );
}

/** Whole numbers that are part of something else: "007", "3rd", "10:30", "12-month", "[1]". */
export function looksLikeId(text: string, { start, end }: Token, plain: string): boolean {
  if (plain.length > 1 && plain.startsWith("0")) return true;
  const before = plainCharAt(text, start - 1);
  const after = plainCharAt(text, end);
  if (isIdLetter(text.charCodeAt(end)) || after === "°" || after === "+") return true;
  if ((after === "-" || after === "'") && isLetter(text.charCodeAt(end + 1))) return true;
  if (plain.length <= 2 && isOrdinalDot(text, end)) return true;
  if (before === "'" && plain.length === 2) return true;
  return (
    (after === "]" && (before === "[" || before === "^")) ||
    (before === "(" && after === ")" && plain.length === 1)
  );
}

export function isYear(token: Token | undefined): boolean {
  const plain = token?.digits?.plain;
  return (
    plain?.length === 4 && plain >= "1900" && plain < "2100" && Number.isInteger(Number(plain))
  );
}

/** A number such as 2019 beside a currency is often a year, but 1900 and 2000 are likelier prices. */
function isUnroundYear(token: Token): boolean {
  return isYear(token) && !token.digits?.plain.endsWith("00");
}

/** "USD 2019-2025", but not "USD 2019 million" or "$ 2019". */
export function isYearAfterCurrency(tokens: Tokens, index: number): boolean {
  return (
    isUnroundYear(tokens.at(index)) &&
    isLetter(tokens.text.charCodeAt(tokens.at(index).start - 2)) &&
    !tokens.isFollowedBy(index, ANY_MAGNITUDE)
  );
}

/** "In 2019 dollars", "the 2020 US dollar rate". */
export function isYearBeforeUnit(tokens: Tokens, index: number): boolean {
  const year = tokens.at(index);
  if (!isUnroundYear(year)) return false;
  if (tokens.text.startsWith("the ", year.start - 4)) return true;
  // Korean attaches a unit to its number, so "2024 원가" is the year's cost.
  if (!tokens.touchesNext(index) && isHangul(tokens.text.charCodeAt(year.end + 1))) return true;
  return (
    tokens.hasRole(index - 1, Role.base | Role.frameBefore) && tokens.isJoinedToNext(index - 1)
  );
}

/** A year that starts a column heading: "2019 % of total", "2019 $m", and "2024 EUR spend" at the start of a line. */
export function isYearOfHeading(tokens: Tokens, index: number): boolean {
  const { text } = tokens;
  const year = tokens.at(index);
  if (!isYear(year) || tokens.touchesNext(index)) return false;
  if (tokens.hasRole(index + 1, Role.percent) || tokens.isFollowedBy(index + 1, ANY_MAGNITUDE))
    return true;
  const { start, end } = tokens.at(index + 1);
  return (
    (year.start === 0 || text[year.start - 1] === "\n") &&
    /^[A-Z]{3} $/.test(text.slice(start, end + 1)) &&
    isLetter(text.charCodeAt(end + 1))
  );
}

/** "01.07", and "31.12." where the last dot does not end the sentence. */
export function isDayAndMonth(text: string, { start, end }: Token, plain: string): boolean {
  const [day = "", month = ""] = plain.split(".");
  if (
    day.length > 2 ||
    month.length > 2 ||
    !(Number(day) <= 31 && Number(month) >= 1 && Number(month) <= 12)
  )
    return false;
  if ((day.length === 2 && day.startsWith("0")) || isOrdinalDot(text, end)) return true;
  // The end of a range: "1.3. bis 15.3.".
  const before = text.slice(Math.max(0, start - 12), start);
  return text[end] === "." && /\d\.\d\d?\.(?: [a-z]{2,4} | ?[-–] ?)$/.test(before);
}

/** "9.30 am". As a word of its own, "am" is also German for "on". */
export function isMorningTime(text: string, { end }: Token, plain: string): boolean {
  return /^1?\d\.[0-5]\d$/.test(plain) && /^ ?am\b/i.test(text.slice(end, end + 4));
}

/** The hour of "14 h 30", as French writes a time of day. */
export function isHourBeforeMinutes(text: string, { end }: Token, plain: string): boolean {
  return plain.length <= 2 && /^\sh\s[0-5]\d(?!\d)/.test(text.slice(end, end + 6));
}

/** A dot that makes an ordinal and does not end the sentence: "2. kvartal", "31. 12. 2026", "1.–5.". */
function isOrdinalDot(text: string, at: number): boolean {
  return text[at] === "." && /^(?: ?[-–]| [\da-zà-þ])/.test(text.slice(at + 1, at + 3));
}

/** A list marker or section number: "1.", "2)", "### 2.1 Spend". */
export function isOutlineNumber(text: string, { start, end }: Token): boolean {
  let at = start;
  while (at > 0 && start - at < 16 && " \t#*->(".includes(text.charAt(at - 1))) at--;
  if (at > 0 && text[at - 1] !== "\n") return false;
  const written = text.slice(start, end);
  const after = plainCharAt(text, end);
  if (written.length <= 3 && after !== "" && ".)、".includes(after))
    return !written.includes(".") || text[end + 1] === " ";
  return (
    written.length <= 4 &&
    written.includes(".") &&
    after === " " &&
    isCapital(text.charCodeAt(end + 1))
  );
}
