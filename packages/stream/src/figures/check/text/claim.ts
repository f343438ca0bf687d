// What a figure claims: its kind, and the values that it may be a rounding of.
import type { Reading } from "../../../numbers/digits.ts";
import type { StatedNumber } from "../../../numbers/scan.ts";
import { type Hedge, hedgeOf, POINTS_AFTER, TIMES_AFTER } from "./cues.ts";
import { currenciesOf } from "./units.ts";
import type { Span } from "./words.ts";

interface Range {
  /** As written, without its sign. A percent is out of 100. */
  value: number;
  low: number;
  high: number;
}

export interface Claim extends Span {
  text: string;
  /** A count is a bare whole number, and "number" is any other with no marker. */
  kind: "percent" | "amount" | "count" | "number" | "ratio";
  /** The currency codes that an amount may be in, if it says. */
  currencies: string | undefined;
  hedge: Hedge | undefined;
  /** One for each way to read it. */
  ranges: Range[];
}

/** How many characters on each side of a figure are read for words such as "about". */
const CONTEXT = 20;

/** Relative slack for binary floating point, in which 4.1 × 1e6 is not 4,100,000. */
export const EPSILON = 1e-12;

export function claimOf(stated: StatedNumber, folded: string): Claim {
  const { start, end, text, denominator, readings } = stated;
  const before = folded.slice(Math.max(0, start - CONTEXT), start);
  const after = folded.slice(end, end + CONTEXT);
  const hedge = hedgeOf(before, after);
  const kind = kindOf(stated, after);
  const toPercent = denominator ? 100 / denominator : 1;
  const ranges = readings.map(({ value, step }) =>
    rangeOf({ value: value * toPercent, step: step * toPercent }, kind, hedge),
  );
  const currencies = kind === "amount" ? currenciesOf(text) : undefined;
  return { start, end, text, kind, currencies, hedge, ranges };
}

function kindOf({ denominator, currency, readings }: StatedNumber, after: string): Claim["kind"] {
  if (denominator) return "percent";
  if (currency) return "amount";
  if (POINTS_AFTER.test(after)) return "percent";
  if (TIMES_AFTER.test(after)) return "ratio";
  return readings.length === 1 && readings[0]?.step === 1 ? "count" : "number";
}

function rangeOf(reading: Reading, kind: Claim["kind"], hedge: Hedge | undefined): Range {
  const { value } = reading;
  const rounding =
    (kind === "percent" ? reading.step : roundingStep(reading)) / 2 + value * EPSILON;
  let below = rounding;
  let above = rounding;
  if (hedge) {
    const step = roundestStep(reading);
    const loose = Math.max(rounding, Math.min(step / 2, value / 10));
    if (hedge === "about" || hedge === "nearly") below = loose;
    if (hedge === "about") above = loose;
    if (hedge === "over") above = Math.max(rounding, Math.min(step, value / 2));
    if (hedge === "under") below = Math.max(rounding, Math.min(step, value / 2));
  }
  return { value, low: value - below, high: value + above };
}

/** Trailing zeros may be rounding ("4,200,000"), as long as two digits are left to compare. */
function roundingStep({ value, step }: Reading): number {
  if (step !== 1) return step;
  while (value >= step * 100 && value % (step * 10) === 0) step *= 10;
  return step;
}

/** The coarsest step that a hedged figure may be rounded to: 10 for 60, 5 for 35 and 1 for 34. */
function roundestStep({ value, step }: Reading): number {
  let units = Math.round(value / step);
  while (units >= 10 && units % 10 === 0) {
    units /= 10;
    step *= 10;
  }
  return units > 10 && units % 5 === 0 ? step * 5 : step;
}

/** Whether a value rounds to the figure. Signs are ignored: "fell 3%" states -3. */
export function allows({ ranges }: Claim, value: number): boolean {
  const size = Math.abs(value);
  for (const { low, high } of ranges) if (size >= low && size <= high) return true;
  return false;
}

/** Whether a value is of about the figure's size, so that a slightly different figure would match it. */
export function isNeighbour({ ranges }: Claim, value: number): boolean {
  const size = Math.abs(value);
  for (const range of ranges)
    if (Math.abs(size - range.value) <= Math.max(range.value / 2, range.high - range.value))
      return true;
  return false;
}

/** Whether a value is the figure itself, with no rounding. */
export function equals({ ranges }: Claim, value: number): boolean {
  return ranges.some((range) => Math.abs(range.value - Math.abs(value)) <= range.value * EPSILON);
}

/** "In two steps" is seldom about the data, so it is never marked as wrong. */
export function isSmallCount({ kind, ranges }: Claim): boolean {
  return (
    (kind === "count" || kind === "ratio") &&
    ranges.every(({ value }) => Number.isInteger(value) && value <= 10)
  );
}

export const isBound = ({ hedge }: Claim): boolean => hedge === "over" || hedge === "under";
