import { expect, test } from "vitest";
import {
  checkSentence,
  FigureSources,
  type Sentence,
  type Verdict,
} from "../../src/figures/check/index.ts";
import { findNumbers } from "../../src/numbers/index.ts";

test("a figure is backed by its row's cell, and conflicts with another row's", () => {
  const sources = new FigureSources();
  const rows = [
    { name: "Norvik", spend: 6.4e6 },
    { name: "Okoro", spend: 1e6 },
  ];
  const columns = [
    { id: "name", type: "string" },
    { id: "spend", type: "number" },
  ];
  sources.addChart({ widgetId: "w1", table: { type: "bar", columns, rows } });
  const check = (text: Sentence["text"]): (Verdict | undefined)[] =>
    checkSentence({ text }, findNumbers(text), sources);
  expect(check("Norvik is €6.4M.")).toMatchObject([{ verdict: "backed", source: { row: 0 } }]);
  expect(check("Okoro is €6.4M.")).toMatchObject([
    { verdict: "conflict", source: { row: 1 }, foundIn: { row: 0 } },
  ]);
});
