import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readTable } from "@mi-wire/contract";
import { expect, it, onTestFinished } from "vitest";
import { withCharts } from "../src/charts.ts";
import { exportVectors } from "../src/export-vectors.ts";
import { loadVectors } from "../src/index.ts";

const VECTORS = join(import.meta.dirname, "../../../vectors");
const expand = (marker) => withCharts({ vectors: [marker] }, "own.json").vectors[0];

it("writes a chart that reads back as the marker's rows", () => {
  const rows = [
    ["Oslo", 40],
    ["Lyon", null],
  ];
  const table = readTable(expand({ $chart: "spec" }), expand({ $chart: "data", rows }));
  expect(table.rows.map((row) => [row[table.x], row[table.y[0]]])).toEqual(rows);
});

it("keeps the spelling of a spend inside text, and a site that looks like a pattern", () => {
  const rows = [
    ["$&", "NaN"],
    ["Lyon", "100000000000000001"],
  ];
  const text = expand({ $chart: "data", rows, inText: "data: $chart\n\n" });
  expect(text).toMatch(/^data: \{.*\bNaN\b.*\b100000000000000001\b.*\}\n\n$/);
  expect(text).toContain('"$&"');
});

it.each([
  [{ $chart: "frame" }, 'write "spec", or "data"'],
  [{ $chart: "data", rows: [{ spend: 1 }] }, 'with "rows" such as'],
  [{ $chart: "spec", title: "Spend" }, '"title" is not a key'],
  [{ $chart: "spec", inText: "data: " }, "must be text that holds $chart"],
  [{ $chart: "data", rows: [["Oslo", "NaN"]] }, "not valid JSON"],
])("refuses the marker %j, and names its file", (marker, cause) => {
  expect(() => expand(marker)).toThrow(cause);
  expect(() => expand(marker)).toThrow("own.json");
});

it("exports every vector as plain JSON", () => {
  const folder = mkdtempSync(join(tmpdir(), "mi-wire-vectors-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  exportVectors(VECTORS, folder);
  const texts = readdirSync(folder, { recursive: true })
    .filter((name) => /[\\/].*\.json$/.test(name))
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8"));
  expect(texts.join()).not.toMatch(/\$chart|placeholderOnly/);
  expect(texts.flatMap((text) => JSON.parse(text).vectors)).toEqual(loadVectors([VECTORS]));
});
