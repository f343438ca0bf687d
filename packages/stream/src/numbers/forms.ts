// What the characters around some digits say about them.
import { charAt, isCapital, isDigitAt, isLetter } from "./characters.ts";
import type { Token } from "./tokens.ts";

/** Letters of the alphabets in which ids are written. Other scripts attach words to numbers. */
function isIdLetter(code: number): boolean {
  return code < 0x590 && isLetter(code);
}

/** "Q3", "PO-4471", "#123", "order_7". */
export function continuesName(text: string, start: number): boolean {
  const char = charAt(text, start - 1);
  if (char === "#" || char === "§" || isIdLetter(text.charCodeAt(start - 1))) return true;
  return char !== "" && "-_/'".includes(char) && isIdLetter(text.charCodeAt(start - 2));
}

export function isCapitalName(text: string, start: number): boolean {
  return (
    isCapital(text.charCodeAt(start - 1)) ||
    isCapital(text.charCodeAt(start - 2)) ||
    text[start - 1] === "#"
  );
}

/** "R2" and "K12" are names; "R250" and "R2.5m" are money. So is "5B", but not "5B7". */
export function isCodeName(text: string, first: Token, head: Token, last: Token): boolean {
  const oneLetter = (token: Token): boolean =>
    token.end - token.start === 1 && isIdLetter(text.charCodeAt(token.start)) && !token.digits;
  if (oneLetter(first))
    return first.end !== head.start || (last === head && head.end - head.start < 3);
  return first === head && oneLetter(last) && isDigitAt(text, last.end);
}

/** Whole numbers that are part of something else: "007", "3rd", "10:30", "12-month", "[1]". */
export function looksLikeId(text: string, { start, end }: Token, plain: string): boolean {
  if (plain.length > 1 && plain.startsWith("0")) return true;
  const before = charAt(text, start - 1);
  const after = charAt(text, end);
  if (isIdLetter(text.charCodeAt(end)) || after === "°" || after === "+") return true;
  if ((after === "-" || after === "'") && isLetter(text.charCodeAt(end + 1))) return true;
  if (plain.length <= 2 && isOrdinalDot(text, end)) return true;
  if (before === "'" && plain.length === 2) return true;
  return (
    (after === "]" && (before === "[" || before === "^")) ||
    (before === "(" && after === ")" && plain.length === 1)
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

/** A dot after which the sentence goes on: "2. kvartal", "31. 12. 2026", "1.–5.". */
function isOrdinalDot(text: string, at: number): boolean {
  return text[at] === "." && /^(?: ?[-–]| [\da-zà-þ])/.test(text.slice(at + 1, at + 3));
}

/** A list marker or section number: "1.", "2)", "### 2.1 Spend". */
export function isOutlineNumber(text: string, { start, end }: Token): boolean {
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

/** How far a sentence is followed to see how it ends. */
const MAX_LOOK_AHEAD = 200;

/** Whether the sentence that is going on at `at` ends in a question mark. */
export function isInQuestion(text: string, at: number): boolean {
  const end = /[?？؟!！。।\n;]|\.\s/.exec(text.slice(at, at + MAX_LOOK_AHEAD));
  return end !== null && "?？؟".includes(end[0]);
}
