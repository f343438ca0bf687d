import { digitValue, isDigitAt, plainCharAt } from "./characters.ts";

/** One way to read a number. */
export interface Reading {
  /** Without its sign. */
  value: number;
  /** The place value of the last digit written: 100,000 for "4.2 million". */
  step: number;
}

/** The readings as they are, and multiplied by a factor. */
export function withScaled(readings: readonly Reading[], factor: number): Reading[] {
  const scaled = readings.map(({ value, step }) => ({
    value: value * factor,
    step: step * factor,
  }));
  return [...readings, ...scaled];
}

/** A run of digits with its separators. */
export interface Digits {
  end: number;
  /** In ASCII, with "." and "," as written and " " for every other group separator. */
  plain: string;
  /** Two for "1.234"; none for "1.2.3". */
  readings: Reading[];
}

/** Longer runs are ids or noise. They are scanned, but given no value. */
const MAX_LENGTH = 40;

/** Groups of three, or the Indian groups of two that end in one of three. */
const GROUPED = /^[1-9]\d{0,2}([., ])(?:(?:\d{3}\1)*|(?:\d{2}\1)+)\d{3}$/;
const SEPARATORS = /\D/g;

/** The separator at an offset inside digits, as ".", "," or " ". It is "" if the number ends there. */
function separatorAt(text: string, at: number): string {
  const written = text.charAt(at);
  // The Arabic decimal and thousands separators.
  if (written === "٫") return ".";
  if (written === "٬") return " ";
  // Between ASCII digits, the full-width and Arabic commas only separate the items of a list.
  if (written === "，" || written === "،")
    return text.charCodeAt(at - 1) > 0x7f && countDigitsAt(text, at + 1) === 3 ? "," : "";
  const char = plainCharAt(text, at);
  if (char === "." || char === ",") return char;
  return (char === " " || char === "'") && countDigitsAt(text, at + 1) === 3 ? " " : "";
}

/** Counts no further than 4, which is enough to tell a group of three. */
function countDigitsAt(text: string, at: number): number {
  let count = 0;
  while (count < 4 && isDigitAt(text, at + count)) count++;
  return count;
}

export function readDigits(text: string, start: number): Digits {
  // The number of a quarter or half-year is not the first group of "Q3 250".
  const isPeriodNumber = start > 0 && "QHT".includes(text.charAt(start - 1));
  // ".5" is 0.5, unless the point ends a sentence.
  const startsWithPoint = text[start - 1] === "." && " ($-".includes(text.charAt(start - 2));
  let allowsSpaces = !isPeriodNumber && !startsWithPoint;
  let plain = startsWithPoint ? "0." : "";
  let groupLength = 0;
  let hasSeparator = startsWithPoint;
  let at = start;
  while (at < text.length) {
    const point = text.codePointAt(at) as number;
    const digit = digitValue(point);
    let char: string;
    if (digit >= 0) {
      char = String(digit);
      groupLength++;
    } else {
      char = isDigitAt(text, at + 1) ? separatorAt(text, at) : "";
      if (char === "" || (char === " " && (!allowsSpaces || groupLength > 3))) break;
      if (char !== " ") allowsSpaces = false;
      hasSeparator = true;
      groupLength = 0;
    }
    if (plain.length <= MAX_LENGTH) plain += char;
    at += point > 0xffff ? 2 : 1;
  }
  // A dash stands for no cents: "1200,- €".
  if (text[at] === "," && plainCharAt(text, at + 1) === "-" && !isDigitAt(text, at + 2)) at += 2;
  if (plain.length > MAX_LENGTH) return { end: at, plain, readings: [] };
  return {
    end: at,
    plain,
    readings: hasSeparator ? readingsOf(plain) : [{ value: Number(plain), step: 1 }],
  };
}

function groupedValue(whole: string): number | undefined {
  return GROUPED.test(whole) ? Number(whole.replace(SEPARATORS, "")) : undefined;
}

export function isWhole(plain: string): boolean {
  return !plain.includes(".") && !plain.includes(",") && !plain.includes(" ");
}

function readingsOf(plain: string): Reading[] {
  const readings: Reading[] = [];
  const grouped = groupedValue(plain);
  if (grouped !== undefined) readings.push({ value: grouped, step: 1 });
  const point = Math.max(plain.lastIndexOf("."), plain.lastIndexOf(","));
  const whole = plain.slice(0, point);
  if (point < 0 || whole.includes(plain.charAt(point))) return readings;
  const units = isWhole(whole) ? Number(whole) : groupedValue(whole);
  if (units !== undefined) {
    const fraction = plain.slice(point + 1);
    readings.push({ value: units + Number(`0.${fraction}`), step: 10 ** -fraction.length });
  }
  return readings;
}
