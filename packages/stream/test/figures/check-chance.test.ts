import { describe, expect, it } from "vitest";
import { FigureSources } from "../../src/figures/check/index.ts";
import { check, outcome, randomNumbers, sourcesOf, table } from "./check-fixtures.ts";

const random = randomNumbers(7);

function suppliers(count, [spend, orders, late] = ["eur", "count", "percent"]) {
  const rows = Array.from({ length: count }, (_, index) => [
    `Vendor ${index}`,
    Math.round(random() * 5e8) / 100,
    Math.ceil(random() * 500),
    Math.round(random() * 600) / 1000,
  ]);
  return table({ supplier: "text", spend, orders, late }, rows);
}

function withSource(add) {
  const sources = new FigureSources();
  sources.addSpec("w1", { type: "table", columns: [] });
  add(sources);
  return sources;
}

const csv = ({ rows }) => rows.map((row) => Object.values(row).join(",")).join("\n");

const SOURCES = {
  "200 rows": sourcesOf(suppliers(200)),
  "2,000 rows": sourcesOf(suppliers(2000)),
  "2,000 rows with no formats": sourcesOf(suppliers(2000, ["number", "number", "number"])),
  "twenty earlier charts": withSource((sources) => {
    for (let turn = 0; turn < 20; turn++)
      sources.addChart({ widgetId: "w1", runId: `r${turn}`, table: suppliers(10) });
  }),
  "a pasted CSV": withSource((sources) => sources.addUserText(csv(suppliers(2000)))),
  "a tool's records": withSource((sources) =>
    sources.addToolResult(JSON.stringify(suppliers(2000).rows)),
  ),
  "a tool's prose": withSource((sources) =>
    sources.addToolResult(csv(suppliers(500)).replaceAll(/[,\n]/g, " and ")),
  ),
};

const FIGURES = {
  "whole percents": () => `${Math.ceil(random() * 99)}%`,
  "percents with a decimal": () => `${(random() * 60).toFixed(1)}%`,
  millions: () => `€${(0.1 + random() * 9).toFixed(1)}M`,
  thousands: () => `€${Math.ceil(random() * 999)}k`,
};

const SENTENCES = ["Spend rose #.", "Freight was #.", "The total is #.", "Vendor 7 has #."];
const TRIES = 400;

describe.each(Object.entries(SOURCES))("on %s", (_, sources) => {
  it.each(Object.entries(FIGURES))("at most 3 in 100 random %s are backed", (_, figure) => {
    let backed = 0;
    for (let index = 0; index < TRIES; index++) {
      const text = SENTENCES[index % SENTENCES.length].replace("#", figure());
      if (check(sources, text).at(-1).verdict === "backed") backed++;
    }
    expect(backed / TRIES).toBeLessThanOrEqual(0.03);
  });
});

describe("a large table", () => {
  const large = suppliers(2000);
  const sources = sourcesOf(large);
  const millions = (value) => `€${(value / 1e6).toFixed(2)}M`;

  it("backs a named row, an extreme, and a figure too exact to be luck", () => {
    const { spend } = large.rows[1234];
    const largest = Math.max(...large.rows.map((row) => row.spend));
    expect(check(sources, `Vendor 1234 has ${millions(spend)}.`).at(-1).source.row).toBe(1234);
    expect(outcome(sources, `One has ${millions(largest)}.`)).toBe("cell");
    expect(outcome(sources, `One has €${spend.toFixed(2)}.`)).toBe("cell");
  });

  it("backs two figures that share a row, though it goes by another name", () => {
    const sites = suppliers(200);
    const { spend, late } = sites.rows.find((row) => row.spend > 1e6 && row.late > 0.1);
    expect(
      outcome(sourcesOf(sites), `Brünn has ${(late * 100).toFixed(1)}% of ${millions(spend)}.`),
    ).toBe("cell cell");
  });

  it("past the limit, still backs its first rows and contradicts nothing", () => {
    const huge = suppliers(100_000);
    const cut = sourcesOf(huge);
    const last = (row) =>
      check(cut, `Vendor ${row} has ${millions(huge.rows[row].spend)}.`).at(-1).verdict;
    expect([last(15_000), last(99_999)]).toEqual(["backed", "unverified"]);
  });
});
