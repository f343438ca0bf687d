import { ok } from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import type { Result } from "../harness.ts";
import { applyLoad, type Load, startAgent } from "../relay/load.ts";

const WARM_UP: Load = { streams: 100, frameMs: 2, rampMs: 200 };
/** Twenty tokens a second on each stream. */
const LOAD: Load = { streams: 1000, frameMs: 50, rampMs: 4000 };
const ALLOWANCE_MS = 5;

async function costOf(
  kind: "pipe" | "relay",
  agentUrl: string,
  resumable = false,
): Promise<{ cpu: number; p99: number }> {
  const server = fork(new URL("../relay/server.ts", import.meta.url), [kind, agentUrl]);
  const reply = async () =>
    (await once(server, "message", { signal: AbortSignal.timeout(15_000) }))[0];
  async function cpuMs(): Promise<number> {
    server.send("cpu");
    const { user, system }: NodeJS.CpuUsage = await reply();
    return (user + system) / 1000;
  }
  try {
    const url: string = await reply();
    await applyLoad(url, { ...WARM_UP, resumable });
    const before = await cpuMs();
    const delays = Float64Array.from(await applyLoad(url, { ...LOAD, resumable })).sort();
    const p99 = delays[Math.floor(delays.length * 0.99)];
    ok(p99 !== undefined, `The ${LOAD.streams} streams were never all open at once.`);
    return { cpu: (await cpuMs()) - before, p99 };
  } finally {
    server.kill();
  }
}

export async function measure(): Promise<Result[]> {
  const agent = await startAgent();
  try {
    const pipe = await costOf("pipe", agent.url);
    const results: Result[] = [];
    for (const resumable of [false, true]) {
      const relay = await costOf("relay", agent.url, resumable);
      const name = `Relay, ${LOAD.streams} ${resumable ? "resumable" : "open"} streams`;
      results.push(
        {
          name: `${name}: CPU`,
          unit: "ms",
          value: relay.cpu,
          baseline: "byte pipe",
          baselineValue: pipe.cpu,
          target: 2,
        },
        {
          name: `${name}: p99 delay`,
          unit: "ms",
          value: relay.p99,
          baseline: `byte pipe + ${ALLOWANCE_MS} ms`,
          baselineValue: pipe.p99 + ALLOWANCE_MS,
          target: 1,
        },
      );
    }
    return results;
  } finally {
    agent.close();
  }
}
