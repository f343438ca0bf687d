import { equal } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { raiseApproval } from "../approval.ts";
import type { Deployment } from "../deployment.ts";
import { type Network, newUser, times } from "../user.ts";

const RUNS = 20;
/** Leases expire within this, and are no part of what a run leaves behind. */
const SHORT_LIVED_MS = 5000;

/** The mean of `RUNS` at once, in an empty Redis. Commands inside scripts count too. */
async function costOf(
  deployment: Deployment,
  run: (index: number) => Promise<string>,
): Promise<string> {
  const { redis } = deployment;
  await redis("FLUSHALL");
  await redis("CONFIG", "RESETSTAT");
  for (const status of await Promise.all(times(RUNS, run))) equal(status, "finished");
  await sleep(300);
  const commands = Number(/total_commands_processed:(\d+)/.exec(await redis("INFO"))?.[1]);
  let bytes = 0;
  for (const key of await redis<string[]>("KEYS", "*")) {
    if ((await redis<number>("PTTL", key)) > SHORT_LIVED_MS)
      bytes += await redis<number>("MEMORY", "USAGE", key, "SAMPLES", "0");
  }
  return `${Math.round(commands / RUNS)} commands and ${(bytes / RUNS / 1024).toFixed(1)} KiB`;
}

export async function cost(deployment: Deployment): Promise<string> {
  const answer = (network: Network): Promise<string> =>
    costOf(
      deployment,
      async (seed) => (await newUser(deployment, network).ask({ seed, pauseMs: 20 })).status,
    );
  const direct = await answer({ route: [0] });
  const reattached = await answer({ route: [0, 1], cuts: [1] });
  const approval = await costOf(deployment, async (index) => {
    const approve = await raiseApproval(deployment, `cost-${index}`);
    return (await approve(1)).status;
  });
  return `Redis per run ${direct}, reattached ${reattached}, approval ${approval}`;
}
