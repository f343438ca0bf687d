// Runs the named suites, or all. A suite is a file in `suites` that exports `measure`.
import { readdirSync } from "node:fs";
import type { Result } from "./harness.ts";

const folder = new URL("suites/", import.meta.url);
const known = readdirSync(folder).map((file) => file.replace(/\.ts$/, ""));
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

const rows = [["Benchmark", "Cost", "Baseline", "Its cost", "Ratio", "Target", ""]];
for (const name of named.length > 0 ? named : known) {
  console.error(`Measuring ${name}…`);
  try {
    const suite: { measure(): Promise<Result[]> } = await import(`${folder.href}${name}.ts`);
    for (const result of await suite.measure()) addRow(result);
  } catch (error) {
    console.error(`${name} could not run: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 2;
  }
}
for (const row of rows) {
  const cells = row.map((cell, column) =>
    cell.padEnd(Math.max(...rows.map((other) => other[column]?.length ?? 0))),
  );
  console.log(cells.join("  ").trimEnd());
}

function addRow({ name, unit, value, baseline, baselineValue, target }: Result): void {
  const ratio = value / baselineValue;
  const met = target === undefined || ratio <= target;
  const cost = (amount: number): string => `${amount.toFixed(unit === "ms" ? 1 : 0)} ${unit}`;
  if (!met) process.exitCode ??= 1;
  rows.push([
    name,
    cost(value),
    baseline,
    cost(baselineValue),
    `${ratio.toFixed(2)}×`,
    ...(target === undefined ? [] : [`≤ ${target}×`, met ? "met" : "MISSED"]),
  ]);
}
