import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { describeWith } from "./support/outside-program.ts";
import { REDIS_SERVER } from "./support/redis.ts";
import { startCluster, startPlain, startSentinel } from "./support/redis-topologies.ts";
import { userNode } from "./support/user-node.ts";

const root = join(import.meta.dirname, "..");
const guide = readFileSync(join(root, "docs/deployment.md"), "utf8");
const [setUp, sentinelClient, clusterClient] = [...guide.matchAll(/^```mjs\n(.*?)^```/gms)].map(
  ([, code]) => code,
);
const withClient = (code) => setUp.replace(/^const redis = .*$/m, code);

async function startReplica(example, REDIS_URL) {
  const child = spawn(userNode, ["--input-type=module", "--eval", example], {
    cwd: join(root, "bench"),
    env: { ...process.env, REDIS_URL, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill());
  const [port] = await once(child.stdout, "data");
  return async (action, body) => {
    const response = await fetch(`http://127.0.0.1:${Number(port)}/`, {
      method: "POST",
      headers: { "content-type": "application/json", "mi-run": action },
      body: JSON.stringify({ threadId: "t", runId: "r", ...body }),
    });
    return response.text();
  };
}

describeWith(REDIS_SERVER, "the deployment guide", () => {
  it.each([
    ["one server", startPlain, setUp],
    ["Sentinel", startSentinel, withClient(sentinelClient)],
    ["a Cluster", startCluster, withClient(clusterClient)],
  ])("sets up replicas that serve each other's runs, on %s", async (_name, start, example) => {
    const { address, close } = await start();
    onTestFinished(close);
    const url = `redis://127.0.0.1:${address.port}`;
    const [first, second] = await Promise.all([1, 2].map(() => startReplica(example, url)));
    const run = await first("start", { messages: [] });
    expect(run).toContain("Hello.");
    expect(await second("attach")).toBe(run);
  });
});
