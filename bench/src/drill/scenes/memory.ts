import { equal, ok } from "node:assert/strict";
import { once } from "node:events";
import { type ClientRequest, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { RUN_HEADER } from "@mi-wire/contract";
import { median } from "../../harness.ts";
import type { Deployment } from "../deployment.ts";
import { inLanes, newUser, times } from "../user.ts";

const KIB = 1024;
const STALLED = 20;
const FLOOD = { floodMiB: 24 };
const KIB_PER_STALLED_READER = 2048;
const BLOCK = 1700;
const BLOCKS = 6;
const RUNS = BLOCK * BLOCKS;
const BYTES_PER_PAST_RUN = 200;

/** Both replicas' memory, once the last frames have been saved. */
async function weigh(deployment: Deployment): Promise<number> {
  await sleep(500);
  // A Request lets go of its signal in a finalizer, which runs only after a collection.
  await deployment.askBoth("weigh");
  await sleep(500);
  return (await deployment.askBoth("weigh")).reduce((sum, { bytes }) => sum + bytes, 0);
}

interface RunBody {
  threadId: string;
  runId: string;
  messages?: object[];
}

/** Takes the headers, and never reads. No real client can be made to do that. */
async function stall(url: string, action: string, body: RunBody): Promise<ClientRequest> {
  const headers = {
    "content-type": "application/json",
    [RUN_HEADER]: action,
    "x-user": body.threadId,
  };
  const post = request(url, { method: "POST", headers, agent: false }).end(JSON.stringify(body));
  const [response] = await once(post, "response");
  equal(response.statusCode, 200);
  return post;
}

/** Half of them start a long answer, and half attach to one that is in Redis. */
export async function stalledReaders(deployment: Deployment): Promise<string> {
  const [owner, other] = deployment.replicas;
  const before = await weigh(deployment);
  const user = newUser(deployment, { route: [0] });
  const { runId, text } = await user.ask(FLOOD);
  ok(text.length > FLOOD.floodMiB * KIB * KIB, "The long answer did not arrive whole.");
  const messages = [{ id: "question", role: "user", content: JSON.stringify(FLOOD) }];
  const readers = await Promise.all([
    ...times(STALLED / 2, () => stall(other.url, "attach", { threadId: user.threadId, runId })),
    ...times(STALLED / 2, (index) =>
      stall(owner.url, "start", { threadId: `stalled-${index}`, runId: "run", messages }),
    ),
  ]);
  // Time to fill the sockets, and for the owner to save what went into them.
  await sleep(10_000);
  const kib = Math.round(((await weigh(deployment)) - before) / STALLED / KIB);
  ok(kib < KIB_PER_STALLED_READER, `A stalled reader holds ${kib} KiB.`);
  equal(
    await deployment.total("running"),
    STALLED / 2,
    "The agents did not wait for their readers.",
  );
  for (const reader of readers) reader.destroy();
  return `${STALLED} stalled readers held ${kib} KiB each`;
}

export async function runsInARow(deployment: Deployment): Promise<string> {
  const growths: number[] = [];
  let previous: number | undefined;
  for (let block = 0; block < BLOCKS; block++) {
    await inLanes(BLOCK, 8, async (seed) => {
      const user = newUser(deployment, { route: [seed % 2] });
      equal((await user.ask({ seed, size: { deltas: 30, rowCount: 3 } })).status, "finished");
    });
    const bytes = await weigh(deployment);
    if (previous !== undefined) growths.push(bytes - previous);
    previous = bytes;
  }
  // A process lets go of a few MiB once, some time after its start. In a mean that would hide a leak.
  const perRun = Math.round(median(growths) / BLOCK);
  ok(perRun < BYTES_PER_PAST_RUN, `Each past run leaves ${perRun} bytes in the replicas.`);
  const [, keys, expiring] = /keys=(\d+),expires=(\d+)/.exec(await deployment.redis("INFO")) ?? [];
  ok(Number(keys) >= RUNS, "The runs did not reach Redis.");
  equal(expiring, keys, "Redis holds keys that never expire.");
  return `${RUNS} runs in a row left ${perRun} B each`;
}
