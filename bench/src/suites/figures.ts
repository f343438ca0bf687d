import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Table } from "@mi-wire/contract";
import { checkSentence, FigureSources } from "@mi-wire/stream/figures";
import { findNumbers } from "@mi-wire/stream/numbers";
import { supplierTable, typicalAnswer } from "../figures/workload.ts";
import { WORST_CASES } from "../figures/worst-cases.ts";
import { median, type Result } from "../harness.ts";

const ROUNDS = 9;
/** V8 is still compiling the check during about the first 12,000 answers. */
const WARM_UP_ROUNDS = 15;

/** Like figured, it starts from the rows and the text, so it pays for the index and the scan. */
function verdictsOn(answer: string[], table: Table): string {
  const sources = new FigureSources();
  sources.addChart({ widgetId: "w1", table });
  return answer
    .flatMap((text, index) =>
      checkSentence({ text, before: answer.slice(0, index).join(" ") }, findNumbers(text), sources),
    )
    .map((found) => found?.verdict)
    .join(" ");
}

function cpuMs(run: () => void): number {
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** Each round is a new process, because the first check is the slowest. */
function longestStall(name: string): Result {
  const script = fileURLToPath(new URL("../figures/longest-stall.ts", import.meta.url));
  const stalls = Array.from({ length: 3 }, () =>
    Number(execFileSync(process.execPath, [...process.execArgv, script, name])),
  );
  return {
    name: `Longest stall on ${name}`,
    baseline: "the limit",
    target: 1,
    unit: "ms",
    value: median(stalls),
    baselineValue: 50,
  };
}

export async function measure(): Promise<Result[]> {
  return [...(await againstFigured()), ...Object.keys(WORST_CASES).map(longestStall)];
}

/** figured runs in a Python process that stays up, and the two sides take turns. */
async function againstFigured(): Promise<Result[]> {
  const script = fileURLToPath(new URL("../figures/time_figured.py", import.meta.url));
  const python = spawn("uv", ["run", "--quiet", "--script", script], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const replies = createInterface(python.stdout)[Symbol.asyncIterator]();
  const results: Result[] = [];
  try {
    for (const [rowCount, times] of [
      [10, 1000],
      [200, 300],
      [2000, 50],
    ] as const) {
      const table = supplierTable(rowCount);
      const answer = typicalAnswer(table.rows);
      const verdicts = verdictsOn(answer, table);
      if (verdicts !== `${"backed ".repeat(5)}unverified`)
        throw new Error(`Wrong verdicts: ${verdicts}`);
      const ours: number[] = [];
      const theirs: number[] = [];
      for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
        ours.push(
          cpuMs(() => {
            for (let time = 0; time < times; time++) verdictsOn(answer, table);
          }),
        );
        python.stdin.write(
          `${JSON.stringify({ answer: answer.join(" "), rows: table.rows, times })}\n`,
        );
        const reply = await replies.next();
        if (reply.done) throw new Error("figured did not run.");
        theirs.push(Number(reply.value));
      }
      results.push({
        name: `Check ${times} answers on ${rowCount} rows`,
        baseline: "figured 0.4.3",
        target: 0.5,
        unit: "ms",
        value: median(ours.slice(WARM_UP_ROUNDS)),
        baselineValue: median(theirs.slice(WARM_UP_ROUNDS)),
      });
    }
  } finally {
    python.stdin.end();
  }
  return results;
}
