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
  readonly #mode: "same" | "rounded";
  #unscannedTexts: string[] = [];
  /** Counts and money. */
  readonly #amounts = new SortedValues();
  /** Percents, as fractions of one. */
  readonly #ratios = new SortedValues();
  /** The 5 of "top 5" or "5%". It matches a bare 5, but not for "$5". */
  readonly #bare = new SortedValues();

  constructor(mode: "same" | "rounded") {
    this.#mode = mode;
  }

  addNumber(value: number): void {
    if (Number.isFinite(value)) this.#amounts.add(Math.abs(value));
  }

  /** Adds every number in a text. The text is scanned only when `has` finds no other match. */
  addText(text: string): void {
    this.#unscannedTexts.push(text);
  }

  has(stated: StatedNumber): boolean {
    if (this.#matches(stated)) return true;
    if (this.#unscannedTexts.length === 0) return false;
    for (const text of new Set(this.#unscannedTexts)) this.#addNumbersIn(text);
    this.#unscannedTexts = [];
    return this.#matches(stated);
  }

  #addNumbersIn(text: string): void {
    for (const { readings, denominator, tier } of scan(text)) {
      for (const { value } of readings) {
        if (denominator) this.#ratios.add(value / denominator);
        if (denominator || tier === "framing") this.#bare.add(value);
        else this.#amounts.add(value);
      }
    }
  }

  #matches({ readings, denominator, currency }: StatedNumber): boolean {
    const rounded = this.#mode === "rounded";
    return readings.some((reading) => {
      const { value } = reading;
      const step = denominator ? reading.step : roundingStep(reading);
      const slack = value * EPSILON + (rounded ? step / 2 : 0);
      const near = (values: SortedValues, divisor = 1): boolean =>
        values.hasBetween((value - slack) / divisor, (value + slack) / divisor);
      if (!denominator) return near(this.#amounts) || (!currency && near(this.#bare));
      if (near(this.#ratios, denominator)) return true;
      // A filter of 0.1 gives "10%", but a limit of 5 gives neither "5%" nor "500%".
      if (!rounded) return value < denominator && near(this.#amounts, denominator);
      // Data may hold 12% as 0.12 or as 12.
      return near(this.#amounts, denominator) || near(this.#amounts, denominator / 100);
    });
  }
}

/** Trailing zeros may be rounding ("4,200,000"), as long as two digits are left to compare. */
function roundingStep({ value, step }: Reading): number {
  if (step !== 1) return step;
  while (value >= step * 100 && value % (step * 10) === 0) step *= 10;
  return step;
}
