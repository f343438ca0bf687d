import { compareReader } from "../client/compare-reader.ts";
import { PEERS } from "../client/peers.ts";
import { clientWorkloads } from "../client/workloads.ts";
import type { Result } from "../harness.ts";

export async function measure(): Promise<Result[]> {
  const results: Result[] = [];
  for (const workload of clientWorkloads()) {
    for (const { name, reader, keepsState } of PEERS) {
      if (workload.state && !keepsState) continue;
      results.push(await compareReader(name, reader, workload, { budgetMs: 1500 }));
    }
  }
  return results;
}
