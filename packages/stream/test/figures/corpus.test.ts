import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { checkSentence, FigureSources } from "../../src/figures/check/index.ts";
import { findNumbers } from "../../src/numbers/index.ts";

const corpus = process.env.MI_WIRE_CORPUS;

/** A third of the tables, chosen by their values so that translations stay together. */
function isHeldOut({ rows }) {
  const values = rows.flatMap(Object.values).filter((cell) => typeof cell === "number");
  return Math.round(values.reduce((total, value) => total + Math.abs(value), 0) * 10) % 3 === 0;
}

/** The verdict on a labelled figure. One that the scanner does not find has none. */
function verdictOn({ text: answer, start, end }, { title, columns, rows }) {
  const sources = new FigureSources();
  sources.addChart({ widgetId: "w1", table: { type: "table", title, columns, rows } });
  sources.addSpec("w1", { type: "table", title, columns });
  const breaks = [...answer.matchAll(/[.!?] (?=\p{Lu})|\n/gu)].map(({ index }) => index + 1);
  const from = breaks.findLast((at) => at <= start) ?? 0;
  const text = answer.slice(
    from,
    breaks.find((at) => at > start),
  );
  const numbers = findNumbers(text);
  const index = numbers.findIndex(
    (number) => number.start < end - from && number.end > start - from,
  );
  return checkSentence({ text, before: answer.slice(0, from).slice(-300) }, numbers, sources)[
    index
  ];
}

describe.skipIf(!corpus).each([
  ["development", false],
  ["held-out", true],
])("sentences about the %s tables", (name, heldOut) => {
  function markedShare(label) {
    const lines = readFileSync(`${corpus}/figures/dev.jsonl`, "utf8").trim().split("\n");
    const tables = lines
      .map((line) => JSON.parse(line))
      .filter((table) => isHeldOut(table) === heldOut);
    const verdicts = tables.flatMap((table) =>
      table.figures
        .filter((figure) => figure.label === label)
        .map((figure) => verdictOn(figure, table)),
    );
    const marked = verdicts.filter((found) => found && found.verdict !== "backed").length;
    console.info(`${name}, ${label}: ${marked} of ${verdicts.length} marked`);
    return marked / verdicts.length;
  }

  it("marks at least 95% of invented figures", () => {
    expect(markedShare("invented")).toBeGreaterThanOrEqual(0.95);
  });

  it("marks at least 90% of another row's figures", () => {
    expect(markedShare("misplaced")).toBeGreaterThanOrEqual(0.9);
  });

  it("marks at most 2% of right figures", () => {
    expect(markedShare("right")).toBeLessThanOrEqual(0.02);
  });
});
