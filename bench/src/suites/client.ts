import { compareReader } from "../client/compare-reader.ts";
import { miWire } from "../client/readers.ts";
import { clientWorkloads, longAnswer, otherSpellings } from "../client/workloads.ts";
import type { Result } from "../harness.ts";

// V8 is still compiling through the first twenty, and that counts as CPU time.
const rounds = 61;

export async function measure(): Promise<Result[]> {
  const results: Result[] = [];
  for (const workload of [...clientWorkloads(), ...otherSpellings()]) {
    results.push(
      await compareReader("mi-wire", miWire, workload, { rounds, target: workload.target }),
    );
  }
  const tenth = longAnswer(10_000);
  const tenfold = { baseline: tenth.name, runBaseline: miWire(tenth), target: 12 };
  return [...results, await compareReader("mi-wire", miWire, longAnswer(100_000), tenfold)];
}
