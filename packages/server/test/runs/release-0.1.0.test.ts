import { readFileSync } from "node:fs";
import { restoreThread, saveThread } from "@mi-wire/client";
import { describe, expect, it } from "vitest";
import { emitter, memoryRunStore } from "../../src/index.ts";
import { redisRunStore } from "../../src/runs/redis-store.ts";
import { last, replicas, until } from "../support/replicas.ts";
import { describeRedis } from "../support/stores.ts";

const LONG = 600_000;
const fixture = (name) =>
  readFileSync(new URL(`../fixtures/release-0.1.0/${name}.json`, import.meta.url), "utf8");
const commands = JSON.parse(fixture("redis"));

const CARDS = {
  charts: [],
  open: [{ state: "open" }],
  "one-of-two": [{ state: "queued", choice: "approved" }, { state: "open" }],
  approved: [{ state: "approved" }],
  "approved-in-another-tab": [{ state: "open" }],
  "failed-decision": [{ state: "approved", outcome: "unknown" }],
  cancelled: [{ state: "cancelled" }],
  "mid-stream": [],
};

const cardsOf = ({ turns }) => turns.flatMap(({ approvals }) => approvals);

it.each(Object.entries(CARDS))("opens the thread %s whole", (name, cards) => {
  const saved = JSON.parse(fixture(name));
  const restored = restoreThread(fixture(name));
  expect(cardsOf(restored.screen)).toMatchObject(cards);
  for (const card of cardsOf(saved.screen)) delete card.state;
  // A run that is to be read again waits as an incomplete turn.
  if (saved.unfinished) saved.screen.turns.at(-1).status = "incomplete";
  expect(restored).toMatchObject({ threadId: saved.threadId, screen: saved.screen });
  expect(restored.unfinished).toEqual(saved.unfinished);
});

function goesOn(loadStore) {
  async function upgraded() {
    const acted = [];
    const agent = emitter((run) => {
      acted.push(...run.decisions);
      return run.say(run.decisions.length > 0 ? "Done today." : "Answered today.");
    });
    const bff = replicas(await loadStore(), agent);
    return { bff, acted, open: (name) => bff.thread(restoreThread(fixture(name))) };
  }

  it.each(Object.keys(CARDS))("answers a new question in %s, and saves it again", async (name) => {
    const { open, acted } = await upgraded();
    const thread = open(name);
    await until(() => expect(last(thread).status).not.toBe("streaming"));
    await thread.send("And now?");
    expect(last(thread)).toMatchObject({ status: "finished", text: "Answered today." });
    expect(restoreThread(saveThread(thread)).screen).toEqual(thread.getSnapshot());
    expect(acted).toEqual([]);
  });

  it("decides the open approval once, with the key that was recorded", async () => {
    const { open, acted } = await upgraded();
    const tabs = [open("open"), open("open")];
    await Promise.all(tabs.map((tab) => tab.approve("open")));
    for (const tab of tabs) {
      expect(last(tab)).toMatchObject({ status: "finished", text: "Done today." });
      expect(cardsOf(tab.getSnapshot())).toMatchObject([{ state: "approved" }]);
    }
    expect(acted).toMatchObject([{ id: "open", approved: true, params: { order: "PO-1" } }]);
    expect(fixture("redis")).toContain(acted[0].idempotencyKey);
  });

  it("sends the choice that was saved together with the second", async () => {
    const { open, acted } = await upgraded();
    await open("one-of-two").reject("two");
    expect(acted).toMatchObject([
      { id: "one", approved: true, comment: "Urgent" },
      { id: "two", approved: false },
    ]);
  });

  it("replays the decided approval without running it", async () => {
    const { open, bff } = await upgraded();
    const thread = open("approved-in-another-tab");
    await thread.approve("done");
    expect(last(thread)).toMatchObject({ status: "finished", text: "Expedited." });
    expect(cardsOf(thread.getSnapshot())).toMatchObject([{ state: "approved" }]);
    expect(cardsOf(thread.getSnapshot())[0].outcome).toBeUndefined();
    expect(bff.calls).toEqual([]);
  });

  it("shows the recorded decision to a tab that rejects it", async () => {
    const { open, bff } = await upgraded();
    const thread = open("approved-in-another-tab");
    await thread.reject("done");
    expect(cardsOf(thread.getSnapshot())).toMatchObject([{ state: "approved" }]);
    expect(bff.calls).toEqual([]);
  });

  it("runs neither the failed decision again nor the cancelled approval", async () => {
    const { open, bff } = await upgraded();
    await open("failed-decision").retry();
    const resume = [{ interruptId: "withdrawn", status: "resolved", payload: { approved: true } }];
    expect((await bff.send({ threadId: "cancelled", resume })).status).toBe(409);
    expect(bff.calls).toEqual([]);
  });

  it("attaches to the run of a thread that was saved halfway", async () => {
    const { open, bff } = await upgraded();
    const thread = open("mid-stream");
    await until(() => expect(last(thread).status).toBe("finished"));
    expect(last(thread)).toMatchObject({
      text: "Here is the spend. \n\nThat is all.",
      widgets: JSON.parse(fixture("mid-stream")).screen.turns[0].widgets,
    });
    expect(bff.calls).toEqual([]);
  });
}

describe("in memory", () =>
  goesOn(async () => {
    const store = memoryRunStore();
    for (const [command, prefixedKey, ...args] of commands) {
      const key = prefixedKey.replace("mi-wire:", "");
      if (command === "SET") await store.set(key, args[0], LONG);
      else {
        const [first, , frames] = args.slice(-3);
        await store.append(key, { first: Number(first), frames: frames.split("\n") }, LONG);
      }
    }
    return store;
  }));

describeRedis("in Redis", (redis) =>
  goesOn(async () => {
    await redis.client.flushAll();
    for (const command of commands) await redis.client.sendCommand(command);
    return redisRunStore(redis.client);
  }),
);
