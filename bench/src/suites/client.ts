import { equal } from "node:assert/strict";
import { foldEvents } from "@mi-wire/client";
import { compareReader } from "../client/compare-reader.ts";
import { miWire } from "../client/readers.ts";
import { clientWorkloads, longAnswer, otherSpellings } from "../client/workloads.ts";
import { compare, type Result } from "../harness.ts";

// V8 is still compiling through the first twenty, and that counts as CPU time.
const rounds = 61;

/** Folds patches that each add a key to one object, and reads the state at the end. */
function addingKeys(count: number): () => void {
  const ids = { threadId: "thread-1", runId: "run-1" };
  const patches = Array.from({ length: count }, (_, value) => ({
    type: "STATE_DELTA",
    delta: [{ op: "add", path: `/PO-${value}`, value }],
  }));
  const events = [{ type: "RUN_STARTED", ...ids }, ...patches, { type: "RUN_FINISHED", ...ids }];
  return () => equal(Object.keys(foldEvents(events).state as object).length, count);
}

export async function measure(): Promise<Result[]> {
  const results: Result[] = [];
  for (const workload of [...clientWorkloads(), ...otherSpellings()]) {
    results.push(
      await compareReader("mi-wire", miWire, workload, { rounds, target: workload.target }),
    );
  }
  const tenth = longAnswer(10_000);
  const tenfold = { baseline: tenth.name, runBaseline: miWire(tenth), target: 12 };
  results.push(await compareReader("mi-wire", miWire, longAnswer(100_000), tenfold));
  const manyKeys = await compare({
    name: "5,000 patches that each add a key",
    baseline: "500 patches",
    target: 12,
    rounds,
    run: addingKeys(5000),
    runBaseline: addingKeys(500),
  });
  return [...results, manyKeys];
}
