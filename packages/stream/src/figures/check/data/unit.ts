// Which values a figure may be compared with: a count is no percent or amount.
import type { Claim } from "../text/claim.ts";

export interface Unit {
  /** A "number" has no format, so it may be any of the others. A percent is held as a ratio. */
  kind: "percent" | "amount" | "count" | "number" | "ratio";
  currency?: string | undefined;
  /** 1e6 for a column that is in millions. */
  scale?: number;
  /** For a "number": what turns it into a percent. 74 needs 1, and 0.74 may need 100. */
  percentFactors?: readonly number[];
  /** All its values are under 1, so "1%" is no rounding of 0.55. */
  isBelowOne?: boolean;
}

const NEVER: readonly number[] = [];
const AS_IT_IS: readonly number[] = [1];
const RATIO_AS_PERCENT: readonly number[] = [100];
const EITHER: readonly number[] = [1, 100];

export const PERCENT: Unit = { kind: "percent" };
export const COUNT: Unit = { kind: "count" };
export const RATIO: Unit = { kind: "ratio" };

/** Values with no format that go higher than this are not taken for percents. */
const MAX_PERCENT = 200;
const MAX_RATIO = 2;

/** The unit of a column or a fact. `largest` is the size of its largest value. */
export function unitOf(
  format: string | undefined,
  currency: string | undefined,
  largest: number,
): Unit {
  if (format === "percent") return PERCENT;
  if (format === "count") return COUNT;
  if (format === "currency" || currency) return { kind: "amount", currency };
  if (largest > MAX_PERCENT) return { kind: "number" };
  return {
    kind: "number",
    percentFactors: largest > MAX_RATIO ? AS_IT_IS : EITHER,
    isBelowOne: largest < 1,
  };
}

/** The factors that bring a value to the figure's scale. None if the two differ in kind. */
export function factorsFor({ kind, hedge, ranges }: Claim, unit: Unit): readonly number[] {
  if (kind === "percent" && unit.isBelowOne && !hedge && ranges[0]?.value === 1)
    return RATIO_AS_PERCENT;
  if (kind === "percent")
    return unit.kind === "percent" ? RATIO_AS_PERCENT : (unit.percentFactors ?? NEVER);
  if (unit.kind === "ratio") return kind === "ratio" ? AS_IT_IS : NEVER;
  if (unit.kind === "percent") return kind === "number" ? EITHER : NEVER;
  const isSameKind =
    kind === unit.kind ||
    unit.kind === "number" ||
    kind === "number" ||
    (kind === "ratio" && unit.kind === "count");
  if (!isSameKind) return NEVER;
  const { scale = 1 } = unit;
  return scale === 1 ? AS_IT_IS : [scale, 1];
}

export function mayBePercent({ kind, percentFactors }: Unit): boolean {
  return kind === "percent" || percentFactors !== undefined;
}

export function isOtherCurrency({ currencies }: Claim, { currency }: Unit): boolean {
  return currencies !== undefined && currency !== undefined && !currencies.includes(currency);
}

/** The factors under which a value can back the figure. */
export function backingFactors(claim: Claim, unit: Unit): readonly number[] {
  return isOtherCurrency(claim, unit) ? NEVER : factorsFor(claim, unit);
}
