// Values that are in no table: facts, counts, params, and the numbers in prose.
import type { FigureSource, ReadBasis, ReadFact } from "@mi-wire/contract";
import { scanInSteps } from "../../../numbers/scan.ts";
import type { Steps } from "../../../numbers/steps.ts";
import { SEARCH_LIMITS } from "../limits.ts";
import { currenciesOf } from "../text/units.ts";
import { COUNT, PERCENT, type Unit, unitOf } from "./unit.ts";

export interface LooseValue {
  value: number;
  unit: Unit;
  source: FigureSource;
}

type Place = Pick<FigureSource, "widgetId" | "runId">;

export function valuesOfFacts(facts: ReadFact[], place: Place = {}): LooseValue[] {
  return facts.slice(0, SEARCH_LIMITS.looseValues).map(({ id, value, format, currency }) => ({
    value,
    unit: unitOf(format, currency, Math.abs(value)),
    source: { kind: "fact", ...place, factId: id, value },
  }));
}

export function valuesOfBasis(
  { records, entities = [], excluded = [] }: ReadBasis,
  place: Place,
): LooseValue[] {
  const counts = [records ?? [], entities, excluded]
    .flat()
    .slice(0, SEARCH_LIMITS.looseValues)
    .map(({ count }) => count);
  // "In all, 52 rows were left out."
  if (excluded.length > 1) counts.push(excluded.reduce((total, { count }) => total + count, 0));
  return counts.map((value) => ({
    value,
    unit: COUNT,
    source: { kind: "basis", ...place, value },
  }));
}

/** A number that nothing describes, so that it may be of any kind. */
export function bareValue(value: number, source: FigureSource): LooseValue {
  return { value, unit: unitOf(undefined, undefined, Math.abs(value)), source };
}

const NOT_A_PERCENT: Unit = { kind: "number" };

/** The 5 of "top 5" backs a bare 5, but neither "$5" nor "5%". */
export function* valuesOfText(text: string, source: FigureSource): Steps<LooseValue[]> {
  const numbers = yield* scanInSteps(text);
  return numbers.flatMap(({ readings, denominator, currency, tier, text: written }) => {
    let unit = tier === "framing" ? COUNT : NOT_A_PERCENT;
    if (denominator) unit = PERCENT;
    else if (currency) {
      const codes = currenciesOf(written);
      // A sign such as "$" stands for several codes, of which the first is the usual one.
      unit = { kind: "amount", currency: codes?.slice(0, 3) };
    }
    return readings.map(({ value }) => ({ value: value / (denominator || 1), unit, source }));
  });
}
