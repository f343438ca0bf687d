// Redis loses a decision and keeps its approval, which then looks open to a second tab.
import { deepEqual, equal, ok } from "node:assert/strict";
import type { TestRedis } from "../../../../test/support/redis.ts";
import {
  type ClusterTopology,
  cutReplication,
  moveSlot,
  SENTINEL_NAME,
  type SentinelTopology,
  untilReply,
} from "../../../../test/support/redis-topologies.ts";
import { type Approve, raiseApproval } from "../approval.ts";
import { type Deployment, until } from "../deployment.ts";
import { newUser, picture, times, undisturbed } from "../user.ts";

const APPROVALS = 20;
/** Enough that each of three primaries holds some, in all but one drill in ten million. */
const APPROVALS_IN_CLUSTER = 45;

interface Approvals {
  orderIds: string[];
  /** Approves each in a new tab, and gives the states that the cards end in. */
  approveAll(replica: number): Promise<unknown[]>;
}

async function raiseMany(deployment: Deployment, name: string, count: number): Promise<Approvals> {
  const orderIds = times(count, (index) => `${name}-${index}`);
  const approvals = await Promise.all(orderIds.map((id) => raiseApproval(deployment, id)));
  const decide = async (approve: Approve, replica: number): Promise<unknown> =>
    (await approve(replica)).card;
  return {
    orderIds,
    approveAll: (replica) => Promise.all(approvals.map((approve) => decide(approve, replica))),
  };
}

async function expectDone(
  deployment: Deployment,
  { orderIds }: Approvals,
  expected: number,
): Promise<void> {
  for (const count of await deployment.timesDone(orderIds))
    equal(count, expected, `An action ran ${count} times, and not ${expected}.`);
}

async function expectAccepted(
  deployment: Deployment,
  approvals: Approvals,
  replica: number,
): Promise<void> {
  deepEqual(new Set(await approvals.approveAll(replica)), new Set(["approved"]));
  await expectDone(deployment, approvals, 1);
}

/** The actions have run `done` times, and approving them again adds nothing. */
async function expectRefused(
  deployment: Deployment,
  approvals: Approvals,
  { replica, done }: { replica: number; done: number },
): Promise<void> {
  const cards = await approvals.approveAll(replica);
  await expectDone(deployment, approvals, done);
  deepEqual(new Set(cards), new Set(["unknown"]));
}

/** Waits until a replica can raise approvals again, on every primary, and then decides new ones. */
async function expectRecovery(deployment: Deployment, replica: number): Promise<void> {
  await until("approvals to be raised again", async () => {
    const ask = () => newUser(deployment, { route: [replica] }).ask({ orderId: "probe" });
    const turns = await Promise.all(times(APPROVALS_IN_CLUSTER, ask));
    return turns.every(({ status }) => status === "awaiting_approval");
  });
  await expectAccepted(deployment, await raiseMany(deployment, `new-${replica}`, 5), replica);
}

/** The keys of the threads' approvals that this server holds. */
const approvalKeys = async (server: TestRedis): Promise<string[]> =>
  (await server.cli("KEYS", "*approvals:*")).split("\n").filter(Boolean);

export async function crashedRedis(deployment: Deployment): Promise<string> {
  const { primary } = deployment.servers;
  const decided = await raiseMany(deployment, "decided", APPROVALS);
  const open = await raiseMany(deployment, "open", APPROVALS);
  await primary.cli("SAVE");
  await expectAccepted(deployment, decided, 0);
  await deployment.restartRedis();
  equal((await approvalKeys(primary)).length, 2 * APPROVALS, "The snapshot was not restored.");

  await expectRefused(deployment, decided, { replica: 1, done: 1 });
  await expectRefused(deployment, open, { replica: 1, done: 0 });
  await expectRecovery(deployment, 1);
  return `crash: ${APPROVALS} lost decisions, none run again`;
}

export async function sentinelFailover(deployment: Deployment<SentinelTopology>): Promise<string> {
  const { servers } = deployment;
  const decided = await raiseMany(deployment, "decided", APPROVALS);
  await cutReplication(servers);
  await expectAccepted(deployment, decided, 0);
  const killedAt = Date.now();
  await servers.primary.stop();
  for (const replica of [0, 1]) await expectRecovery(deployment, replica);
  const seconds = ((Date.now() - killedAt) / 1000).toFixed(1);

  await expectRefused(deployment, decided, { replica: 1, done: 1 });
  return `Sentinel: ${APPROVALS} lost decisions, none run again, recovered in ${seconds} s`;
}

/** After the failover, replica 0 writes to the new primary, and replica 1 to the old one. */
export async function twoPrimaries(deployment: Deployment<SentinelTopology>): Promise<string> {
  const { servers } = deployment;
  const oldFirst = await raiseMany(deployment, "old-first", APPROVALS);
  const newFirst = await raiseMany(deployment, "new-first", APPROVALS);
  await cutReplication(servers);
  await servers.sentinel.cli("SENTINEL", "FAILOVER", SENTINEL_NAME);
  await until("replica 0 to write to the new primary", async () => {
    await newUser(deployment, { route: [0] }).ask({ orderId: "probe" });
    return (await approvalKeys(servers.replica)).length > 2 * APPROVALS;
  });

  await expectAccepted(deployment, oldFirst, 1);
  await expectRefused(deployment, oldFirst, { replica: 0, done: 1 });
  await expectRefused(deployment, newFirst, { replica: 0, done: 0 });
  await expectAccepted(deployment, newFirst, 1);
  await expectRecovery(deployment, 0);
  return `two primaries: ${2 * APPROVALS} approvals sent to both acted once each`;
}

export async function cluster(deployment: Deployment<ClusterTopology>): Promise<string> {
  const { servers } = deployment;
  const [first, second, third] = servers.primaries;
  const whole = picture(await undisturbed(deployment, 0));
  const reattaching = times(APPROVALS, () => newUser(deployment, { route: [0, 1], cuts: [2000] }));
  for (const turn of await Promise.all(reattaching.map((user) => user.ask({}))))
    deepEqual(picture(turn), whole);

  const decided = await raiseMany(deployment, "decided", APPROVALS_IN_CLUSTER);
  const [lost, moved, kept] = [
    await approvalKeys(first),
    await approvalKeys(second),
    await approvalKeys(third),
  ];
  ok(lost.length * moved.length * kept.length > 0, "A primary holds no approval.");
  await cutReplication(servers);
  await expectAccepted(deployment, decided, 0);

  // Two keys may share a slot, so those that are left are listed again after each move.
  for (let [key] = moved; key; [key] = await approvalKeys(second))
    await moveSlot(key, second, third);
  await first.stop();
  await untilReply(servers.replica, "ROLE", /^master/);
  for (const replica of [0, 1]) await expectRecovery(deployment, replica);

  const cards = await decided.approveAll(1);
  await expectDone(deployment, decided, 1);
  const countOf = (state: string): number => cards.filter((card) => card === state).length;
  deepEqual([countOf("unknown"), countOf("approved")], [lost.length, moved.length + kept.length]);
  return `Cluster: ${lost.length} lost decisions and ${moved.length} moved, none run again`;
}
