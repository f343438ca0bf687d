import { deepEqual, equal, ok } from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Turn } from "@mi-wire/client";
import { raiseApproval } from "../approval.ts";
import { type Deployment, until } from "../deployment.ts";
import { newUser, picture, times, type User, undisturbed } from "../user.ts";

const USERS = 100;
/** Twice the default lease. */
const LOST_WITHIN_MS = 10_000;

/** Users of either replica in mid-answer. The second half have dropped, and read from the other. */
async function midRun(deployment: Deployment): Promise<{ users: User[]; ended: Promise<unknown> }> {
  const users = times(USERS, (index) => {
    const [owner, other] = [index % 2, 1 - (index % 2)];
    const route = [owner, other, owner, other];
    return newUser(deployment, { route: [...route, 1], cuts: index < USERS / 2 ? [] : [2000] });
  });
  const ended = Promise.all(users.map((user) => user.ask({ pauseMs: 250, burst: 10 })));
  await until("every user to be in mid-answer", () =>
    users.every((user) => user.turn().text.length > 200),
  );
  ok(
    users.every((user) => user.turn().status === "streaming"),
    "A run ended before the failure.",
  );
  equal(users.filter(({ streams }) => streams.length > 1).length, USERS / 2);
  return { users, ended };
}

/** A finished turn is the whole answer. Any other says that it failed, and shows a true part. */
function expectTruth(turn: Turn, whole: Turn): void {
  if (turn.status === "finished") deepEqual(picture(turn), picture(whole));
  else deepEqual([turn.status, turn.error?.code], ["failed", "upstream_unavailable"]);
  ok(whole.text.startsWith(turn.text), "A turn shows text that was not sent.");
}

export async function killedReplica(deployment: Deployment): Promise<string> {
  const whole = await undisturbed(deployment, 0);
  const [doomed, survivor] = deployment.replicas;
  const { users, ended } = await midRun(deployment);
  const { started } = await survivor.ask("report");
  const killedAt = Date.now();
  await doomed.kill();
  const orphans = users.filter(({ streams }) => streams[0] === 0);
  await until("the orphaned runs to end", () =>
    orphans.every((user) => user.turn().status !== "streaming"),
  );
  const tookMs = Date.now() - killedAt;
  await ended;

  for (const user of users) {
    equal(user.turn().status, orphans.includes(user) ? "failed" : "finished");
    expectTruth(user.turn(), whole);
  }
  ok(tookMs <= LOST_WITHIN_MS, `Readers heard of the loss after ${tookMs} ms.`);
  equal((await survivor.ask("report")).started, started, "A lost turn was run again.");
  return `replica killed: ${orphans.length} failed within ${(tookMs / 1000).toFixed(1)} s, ${USERS - orphans.length} finished`;
}

export async function restartedRedis(deployment: Deployment): Promise<string> {
  const whole = await undisturbed(deployment, 0);
  const approveUsed = await raiseApproval(deployment, "used");
  const approveOpen = await raiseApproval(deployment, "open");
  await approveUsed(0);
  const { users, ended } = await midRun(deployment);

  await deployment.restartRedis(async () => {
    await sleep(500);
    equal((await approveOpen(1)).error?.status, 503, "An approval did not fail closed.");
    deepEqual(await deployment.timesDone(["open"]), [0]);
    deepEqual(picture(await newUser(deployment, { route: [1] }).ask({})), picture(whole));
  });
  await ended;

  for (const user of users) {
    expectTruth(user.turn(), whole);
    if (user.disconnects === 0) equal(user.turn().status, "finished");
  }
  for (const approve of [approveUsed, approveOpen]) equal((await approve(1)).status, "finished");
  deepEqual(await deployment.timesDone(["used", "open"]), [1, 1]);
  const finished = users.filter((user) => user.turn().status === "finished").length;
  return `Redis restarted: ${finished} finished, ${USERS - finished} failed`;
}
