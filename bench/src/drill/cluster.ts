import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createClient } from "redis";
import { startRedis } from "../../../test/support/redis.ts";
import type { Command, Report } from "./bff.ts";

/** What docs/deployment.md asks of Redis. */
const SETTINGS = "--appendonly yes --appendfsync always --maxmemory-policy noeviction".split(" ");
const PATIENCE_MS = 20_000;

export async function until(
  subject: string,
  holds: () => Promise<boolean> | boolean,
): Promise<void> {
  const giveUpAt = Date.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (Date.now() > giveUpAt) throw new Error(`Waited ${PATIENCE_MS} ms in vain for ${subject}.`);
    await sleep(50);
  }
}

interface Replica {
  url: string;
  ask(command: Command): Promise<Report>;
  kill(): Promise<void>;
}

async function startReplica(redisUrl: string): Promise<Replica> {
  const file = join(import.meta.dirname, "bff.ts");
  const child = fork(file, [redisUrl], { execArgv: ["--expose-gc"] });
  const exited = once(child, "exit");
  const reply = async <Reply>(): Promise<Reply> =>
    (await once(child, "message", { signal: AbortSignal.timeout(PATIENCE_MS) }))[0];
  return {
    url: await reply(),
    ask(command) {
      child.send(command);
      return reply();
    },
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

export interface Cluster {
  replicas: [Replica, Replica];
  askBoth(command: Command): Promise<Report[]>;
  /** The sum of a count over both replicas. */
  total(count: "started" | "running"): Promise<number>;
  /** How many times the action on each order was carried out. */
  timesDone(orderIds: string[]): Promise<number[]>;
  redis<Reply = string>(...command: string[]): Promise<Reply>;
  /** Kills Redis, and starts it again from its files after `meanwhile`. */
  restartRedis(meanwhile: () => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

export async function startCluster(): Promise<Cluster> {
  const server = await startRedis(SETTINGS);
  const { url } = server;
  const client = await createClient({ url })
    .on("error", () => {})
    .connect();
  const replicas = await Promise.all([startReplica(url), startReplica(url)]);
  const askBoth: Cluster["askBoth"] = (command) =>
    Promise.all(replicas.map((replica) => replica.ask(command)));

  return {
    replicas,
    askBoth,
    total: async (count) => (await askBoth("report")).reduce((sum, one) => sum + one[count], 0),
    async timesDone(orderIds) {
      const done = (await askBoth("report")).flatMap(({ actions }) => actions);
      return orderIds.map((orderId) => done.filter((id) => id === orderId).length);
    },
    redis: (...command) => client.sendCommand(command),
    async restartRedis(meanwhile) {
      await server.stop();
      await meanwhile();
      await server.restart();
      await until("both replicas to reconnect", async () =>
        (await askBoth("report")).every(({ hasRedis }) => hasRedis),
      );
    },
    async close() {
      client.destroy();
      await Promise.all(replicas.map((replica) => replica.kill()));
      await server.close();
    },
  };
}
