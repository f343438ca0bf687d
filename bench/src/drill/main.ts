// Two BFF processes and a real Redis, under load and failure. The last line holds the figures.
import { spawnSync } from "node:child_process";
import { REDIS_SERVER } from "../../../test/support/redis.ts";
import { type Cluster, startCluster } from "./cluster.ts";
import { cost } from "./scenes/cost.ts";
import { disconnects } from "./scenes/disconnects.ts";
import { killedReplica, restartedRedis } from "./scenes/failures.ts";
import { runsInARow, stalledReaders } from "./scenes/memory.ts";
import { races } from "./scenes/races.ts";

const LIMIT_S = 300;
const scenes: Record<string, (cluster: Cluster) => Promise<string>> = {
  races,
  cost,
  disconnects,
  "killed-replica": killedReplica,
  "restarted-redis": restartedRedis,
  "runs-in-a-row": runsInARow,
  "stalled-readers": stalledReaders,
};

const figures: string[] = [];
let current = "set-up";

let cluster: Cluster | undefined;
let hasMissed = false;

async function miss(reason: unknown): Promise<void> {
  // Closing the cluster fails whatever was still under way.
  if (hasMissed) return;
  hasMissed = true;
  console.error(reason instanceof Error ? reason.message : reason);
  await cluster?.close().catch(() => {});
  console.log([`Drill MISSED at ${current}`, ...figures].join("; "));
  process.exit(1);
}

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(scenes, name));
if (unknown !== undefined) {
  console.error(`There is no scene "${unknown}". Choose from: ${Object.keys(scenes).join(", ")}.`);
  process.exit(2);
}

if (spawnSync(REDIS_SERVER.command, ["--version"]).error) {
  console.error(`The drill needs ${REDIS_SERVER.command} (${REDIS_SERVER.install}).`);
  process.exit(2);
}

for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "uncaughtException"]) process.on(event, miss);
setTimeout(miss, LIMIT_S * 1000, `The drill took over ${LIMIT_S} s.`);

for (const [name, scene] of Object.entries(scenes)) {
  if (named.length > 0 && !named.includes(name)) continue;
  current = name;
  console.error(`${process.uptime().toFixed(0)} s: ${name}…`);
  // A new one each time, or memory that an earlier scene lets go of would hide a leak.
  cluster = await startCluster();
  figures.push(await scene(cluster));
  if (hasMissed) break;
  await cluster.close();
  cluster = undefined;
}
if (!hasMissed) {
  console.log([`Drill passed in ${process.uptime().toFixed(0)} s`, ...figures].join("; "));
  process.exit();
}
