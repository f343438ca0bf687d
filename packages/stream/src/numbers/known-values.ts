import type { Reading } from "./digits.ts";
import { type StatedNumber, scan } from "./scan.ts";
import { SortedValues } from "./sorted-values.ts";

/** Relative slack for binary floating point, in which 4.1 × 1e6 is not 4,100,000. */
const EPSILON = 1e-13;

/**
 * The values that a text may state. Signs are ignored: "fell 3%" states -0.03.
 *
 * - "same": what a user, intent or spec gave, however it is written.
 * - "rounded": data, which text may round and scale.
 */
export class KnownValues {
  readonly #match: "same" | "rounded";
  #unread: string[] = [];
  /** Counts and money. */
  readonly #amounts = new SortedValues();
  /** Percents, as fractions of one. */
  readonly #ratios = new SortedValues();
  /** The 5 of "top 5" or "5%". It accounts for a bare 5, but not for "$5". */
  readonly #bare = new SortedValues();

  constructor(match: "same" | "rounded") {
    this.#match = match;
  }

  addNumber(value: number): void {
    if (Number.isFinite(value)) this.#amounts.add(Math.abs(value));
  }

  /** Adds every number in a text. It is not read until `has` needs it. */
  addText(text: string): void {
    this.#unread.push(text);
  }

  has(stated: StatedNumber): boolean {
    if (this.#holds(stated)) return true;
    if (this.#unread.length === 0) return false;
    for (const text of new Set(this.#unread)) this.#read(text);
    this.#unread = [];
    return this.#holds(stated);
  }

  #read(text: string): void {
    for (const { readings, per, tier } of scan(text)) {
      for (const { value } of readings) {
        if (per) this.#ratios.add(value / per);
        (per || tier === "framing" ? this.#bare : this.#amounts).add(value);
      }
    }
  }

  #holds({ readings, per, currency }: StatedNumber): boolean {
    const rounded = this.#match === "rounded";
    return readings.some((reading) => {
      const { value } = reading;
      const slack =
        value * EPSILON + (rounded ? (per ? reading.step : roundingStep(reading)) / 2 : 0);
      const near = (values: SortedValues, divisor = 1): boolean =>
        values.hasBetween((value - slack) / divisor, (value + slack) / divisor);
      if (!per) return near(this.#amounts) || (!currency && near(this.#bare));
      if (near(this.#ratios, per)) return true;
      // A filter of 0.1 gives "10%", but a limit of 5 gives neither "5%" nor "500%".
      if (!rounded) return value < per && near(this.#amounts, per);
      return near(this.#amounts, per) || near(this.#amounts, per / 100);
    });
  }
}

/** Trailing zeros may be rounding ("4,200,000"), as long as two digits are left to compare. */
function roundingStep({ value, step }: Reading): number {
  if (step !== 1) return step;
  while (value >= step * 100 && value % (step * 10) === 0) step *= 10;
  return step;
}
