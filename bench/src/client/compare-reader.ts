import { deepEqual } from "node:assert/strict";
import { type Comparison, compare, type Result } from "../harness.ts";
import { floor, type Reader } from "./readers.ts";
import { expectedOutcome, type Outcome, type Workload } from "./workloads.ts";

function repeated<Output>(times: number, run: () => Promise<Output>): () => Promise<Output> {
  return async () => {
    for (let turn = 1; turn < times; turn++) await run();
    return run();
  };
}

/** Times a reader, against the floor unless told otherwise, and checks what it read. */
export function compareReader(
  name: string,
  reader: Reader,
  workload: Workload,
  options: Partial<Comparison<Outcome>>,
): Promise<Result> {
  const expected = expectedOutcome(workload);
  return compare({
    name: `${workload.name}: ${name}`,
    baseline: "stream floor",
    run: repeated(workload.repeat, reader(workload)),
    runBaseline: repeated(workload.repeat, floor(workload)),
    check: (outcome) => deepEqual(outcome, expected, `${name} misread "${workload.name}".`),
    ...options,
  });
}
