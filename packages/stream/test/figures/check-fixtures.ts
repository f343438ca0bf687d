import { checkSentence, FigureSources } from "../../src/figures/check/index.ts";
import { findNumbers } from "../../src/numbers/index.ts";

const COLUMNS = {
  text: { type: "string" },
  date: { type: "date" },
  eur: { type: "number", format: "currency", currency: "EUR" },
  jpy: { type: "number", format: "currency", currency: "JPY" },
  count: { type: "number", format: "count" },
  percent: { type: "number", format: "percent" },
  number: { type: "number" },
};

/** `columns` gives the kind of each column by its id. */
export function table(columns, rows, more = {}) {
  const ids = Object.keys(columns);
  return {
    type: "table",
    columns: ids.map((id) => ({ id, ...COLUMNS[columns[id]] })),
    rows: rows.map((row) => Object.fromEntries(ids.map((id, index) => [id, row[index]]))),
    ...more,
  };
}

export function sourcesOf(...tables) {
  const sources = new FigureSources();
  for (const [index, table] of tables.entries())
    sources.addChart({ widgetId: `w${index + 1}`, table });
  return sources;
}

export function check(sources, sentence) {
  const whole = typeof sentence === "string" ? { text: sentence } : sentence;
  return checkSentence(whole, findNumbers(whole.text), sources);
}

/** For each number, what backs it or else its verdict, and "-" if it is no figure. */
export function outcome(sources, sentence) {
  const describe = ({ verdict, source }) =>
    verdict === "backed" ? (source.formula ?? source.kind) : verdict;
  return check(sources, sentence)
    .map((found) => (found ? describe(found) : "-"))
    .join(" ");
}

/** Seeded numbers from 0 up to 1. */
export function randomNumbers(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Spend is €20.5M in all, on 1,061 orders. */
export const SUPPLIERS = table(
  { supplier: "text", spend: "eur", orders: "count", on_time: "percent" },
  [
    ["Norvik AS", 6_412_000, 340, 0.942],
    ["Brückner Stahlwerk GmbH", 5_130_000, 212, 0.88],
    ["St. Jude Medical", 3_870_000, 97, 0.713],
    ["3M", 2_640_000, 158, 0.97],
    ["Plant 12", 1_448_000, 190, 0.65],
    ["Okoro Ltd", 1_000_000, 64, 0.81],
  ],
);
