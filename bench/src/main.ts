// Runs the named suites, or all. A suite is a file in `suites` that exports `measure`.
import { fork } from "node:child_process";
import { once } from "node:events";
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
    for (const result of await measureApart(`${folder.href}${name}.ts`)) addRow(result);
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

/** In a process of its own, because what one suite leaves in the heap and the compiler slows the next. */
async function measureApart(suite: string): Promise<Result[]> {
  const child = fork(new URL("run-suite.ts", import.meta.url), [suite]);
  let results: Result[] | undefined;
  child.on("message", (message: Result[]) => {
    results = message;
  });
  await once(child, "close");
  if (!results) throw new Error("its error is above.");
  return results;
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
