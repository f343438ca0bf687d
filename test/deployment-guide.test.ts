import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { describeWith } from "./support/outside-program.ts";
import { REDIS_SERVER, startRedis } from "./support/redis.ts";
import { userNode } from "./support/user-node.ts";

const root = join(import.meta.dirname, "..");
const [, example] = /^```mjs\n(.*?)^```/ms.exec(
  readFileSync(join(root, "docs/deployment.md"), "utf8"),
);

async function startReplica(REDIS_URL) {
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
  it("sets up replicas that serve each other's runs", async () => {
    const redis = await startRedis();
    onTestFinished(redis.close);
    const [first, second] = await Promise.all([startReplica(redis.url), startReplica(redis.url)]);
    const run = await first("start", { messages: [] });
    expect(run).toContain("Hello.");
    expect(await second("attach")).toBe(run);
  }, 30_000);
});
