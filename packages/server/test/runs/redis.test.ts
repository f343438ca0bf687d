import { readFileSync } from "node:fs";
import { beforeEach, expect, it } from "vitest";
import { redisRunStore } from "../../src/runs/redis-store.ts";
import {
  approving,
  cancel,
  dropped,
  eventsOf,
  last,
  pausing,
  replicas,
  until,
  yes,
} from "../support/replicas.ts";
import { describeRedis } from "../support/stores.ts";

describeRedis("when Redis fails", (redis) => {
  async function restart() {
    await redis.server.restart();
    await until(() => redis.client.ping());
  }
  beforeEach(restart);

  it("streams an ordinary answer, tied to its connection", async () => {
    const { agent, rest } = pausing();
    const bff = replicas(redis.newStore(), agent);
    await redis.server.stop();
    const response = await bff.send({}, { "mi-run": "start" });
    await response.body.cancel();
    expect([response.headers.get("mi-run"), bff.calls[0].signal.aborted]).toEqual([null, true]);
    rest.open();
    const thread = bff.thread();
    await thread.send("Q");
    expect(last(thread)).toMatchObject({ status: "finished", text: "Half. Whole." });
  });

  it("finishes an answer that is under way, and tells a reattached reader the truth", async () => {
    const { agent, rest } = pausing();
    const bff = replicas(redis.newStore(), agent, { leaseMs: 1500 });
    const threads = [bff.thread(), bff.thread({ meddle: dropped })];
    const done = Promise.all(threads.map((thread) => thread.send("Q")));
    await until(() =>
      expect(threads.map(last)).toMatchObject([{ text: "Half. " }, { text: "Half. " }]),
    );
    await redis.server.stop();
    rest.open();
    await done;
    expect(threads.map(last)).toMatchObject([
      { status: "finished", text: "Half. Whole." },
      { status: "failed", text: "Half. ", error: { code: "upstream_unavailable" } },
    ]);
  });

  it("neither raises nor decides an approval, and still passes a question to the agent", async () => {
    const { agent, acted } = approving();
    const bff = replicas(redis.newStore(), agent);
    await (await bff.send()).text();
    await redis.server.stop();
    expect(await (await bff.resume([yes("a")])).json()).toMatchObject({
      status: 503,
      detail: expect.stringContaining("run store"),
    });
    expect((await eventsOf(await bff.send())).at(-1)).toMatchObject({
      type: "RUN_ERROR",
      message: expect.stringContaining("could not be recorded"),
    });
    // With no record to read, the approval may have had a decision, so the agent is not told.
    const [started] = await eventsOf(await bff.resume([cancel("a")]));
    expect(started.metadata["mi.approvals"]).toEqual([{ id: "a", state: "unknown" }]);
    expect(bff.calls.map(({ input }) => input.resume)).toEqual([undefined, undefined, undefined]);
    await restart();
    expect([(await bff.resume([yes("a")])).status, acted]).toEqual([409, []]);
  });

  it("gives up on a Redis that is silent, and uses it again once it answers", async () => {
    const store = redis.newStore({ timeoutMs: 50 });
    // Every later command on the connection waits behind this one.
    const blocked = redis.client.blPop("wake", 0);
    await expect(store.get("k")).rejects.toThrow("did not answer");
    await expect(store.get("k")).rejects.toThrow("cannot be reached");
    const other = await redis.client.duplicate().connect();
    await other.lPush("wake", "1");
    other.destroy();
    await blocked;
    await until(() => store.get("k"));
  });
});

describeRedis("what is stored", (redis) => {
  it("refuses frames of a newer format", async () => {
    await redis.client.xAdd("newer:k", "1-0", { v: "2", first: "1", frames: "{}" });
    await expect(redis.newStore({ prefix: "newer:" }).read("k", 0)).rejects.toThrow(
      "format version 2",
    );
  });

  it("gives every key a lifetime", async () => {
    const bff = replicas(redis.newStore({ prefix: "aging:" }), approving().agent);
    const thread = bff.thread();
    await thread.send("Q");
    await thread.approve("a");
    await until(async () => expect(await redis.client.keys("aging:frames:*")).toHaveLength(2));
    const lifetimes = await Promise.all(
      (await redis.client.keys("aging:*")).map((key) => redis.client.pTTL(key)),
    );
    expect(lifetimes).not.toContain(-1);
  });

  // During a rolling deploy, a release reads what the one before it wrote. Never edit this fixture.
  it("reads format version 1", async () => {
    const commands = JSON.parse(
      readFileSync(new URL("../fixtures/run-store-v1.json", import.meta.url), "utf8"),
    );
    for (const command of commands) await redis.client.sendCommand(command);
    const { agent, acted } = approving();
    const bff = replicas(redisRunStore(redis.client), agent);

    const attached = await eventsOf(
      await bff.send({ runId: "decided" }, { "mi-run": "attach", "last-event-id": "2" }),
    );
    expect(attached).toMatchObject([
      { delta: "Done." },
      { type: "TEXT_MESSAGE_END" },
      { type: "RUN_FINISHED" },
    ]);
    expect(await (await bff.resume([yes("used")])).text()).toContain("Done.");
    expect((await bff.resume([yes("used", { approved: false })])).status).toBe(409);
    expect((await bff.resume([yes("withdrawn")])).status).toBe(409);
    expect(acted).toEqual([]);

    await (await bff.resume([yes("open")])).text();
    expect(acted).toMatchObject([{ id: "open", params: { order: "PO-1" } }]);
    expect(JSON.stringify(commands)).toContain(acted[0].idempotencyKey);
  });
});
