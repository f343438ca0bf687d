import { deepEqual, equal, ok } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Turn } from "@mi-wire/client";
import { seededRandom } from "../../workload.ts";
import { type Deployment, until } from "../deployment.ts";
import { newUser, picture, times, undisturbed } from "../user.ts";

const RUNS = 1000;
const ANSWERS = 50;
const RAMP_MS = 5000;
/** Three of these still fit in an answer, which is about 40 kB. */
const LONGEST_STRETCH = 8000;

export async function disconnects(deployment: Deployment): Promise<string> {
  const expected = await Promise.all(times(ANSWERS, (seed) => undisturbed(deployment, seed)));
  ok(
    expected.every(({ status }) => status === "finished"),
    "An undisturbed run did not finish.",
  );
  const before = await deployment.total("started");
  const random = seededRandom(1);
  const users = times(RUNS, () =>
    newUser(deployment, {
      route: times(4, () => random(2)),
      cuts: times(1 + random(3), () => 1 + random(LONGEST_STRETCH)),
    }),
  );
  const asked = users.map(async (user, index) => {
    await sleep((index / RUNS) * RAMP_MS);
    return user.ask({ seed: index % ANSWERS, gated: true, pauseMs: 400, burst: 20 });
  });
  await until(`${RUNS} runs at once`, async () => (await deployment.total("running")) === RUNS);
  await deployment.askBoth("open the gate");

  for (const [index, turn] of (await Promise.all(asked)).entries()) {
    equal(turn.status, "finished", `A run ended ${turn.status}: ${turn.error?.message}`);
    deepEqual(picture(turn), picture(expected[index % ANSWERS] as Turn));
  }
  equal((await deployment.total("started")) - before, RUNS, "A turn ran twice.");
  ok(
    users.every((user) => user.disconnects > 0),
    "A run was never disconnected.",
  );
  const breaks = users.reduce((sum, user) => sum + user.disconnects, 0);
  const crossings = users.flatMap(({ streams }) => streams.filter((one) => one !== streams[0]));
  ok(crossings.length > breaks / 4, "Too few readers reattached on the other replica.");
  return `${RUNS} concurrent screens equal after ${breaks} disconnects (${crossings.length} cross-replica)`;
}
