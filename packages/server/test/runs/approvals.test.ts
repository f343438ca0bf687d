import { HttpAgent } from "@ag-ui/client";
import { expect, it, onTestFinished, vi } from "vitest";
import { emitter } from "../../src/index.ts";
import {
  approving,
  cancel,
  eventsOf,
  gate,
  last,
  pausing,
  replicas,
  until,
  yes,
} from "../support/replicas.ts";
import { expedite } from "../support/serve.ts";
import { describeStores } from "../support/stores.ts";

const EXPIRED = [{ id: "a", expiresAt: new Date(0) }];
const TWO = [{ id: "a" }, { id: "b" }];
const no = (id) => yes(id, { approved: false });
const textOf = (events) => events.map(({ delta }) => delta ?? "").join("");
const raise = async (bff) => (await eventsOf(await bff.send())).at(-1).outcome.interrupts[0].id;

describeStores((newStore) => {
  async function asked(requests, work, options) {
    const { agent, acted } = approving(requests, work);
    const bff = replicas(newStore(), agent, options);
    await raise(bff);
    return { ...bff, acted };
  }

  it("gives the agent the recorded action and a key, whatever the browser says", async () => {
    const bff = await asked(TWO);
    const metadata = { "mi.approval": { params: { order: "PO-2" }, idempotencyKey: "mine" } };
    await (await bff.resume([no("b"), { ...yes("a"), metadata }])).text();
    const { action, params } = expedite;
    const recorded = { action, params, idempotencyKey: expect.stringMatching(/^[\da-f-]{36}$/) };
    expect(bff.acted).toEqual([
      { id: "a", approved: true, ...recorded },
      { id: "b", approved: false, ...recorded },
    ]);
    expect(bff.acted[0].idempotencyKey).not.toBe(bff.acted[1].idempotencyKey);
  });

  it.each([
    ["another user's", [yes("a"), yes("b")], 409, "no such approval", { "x-user": "u2" }],
    ["another tenant's", [yes("a"), yes("b")], 409, "no such approval", { "x-tenant": "globex" }],
    ["an invented", [yes("a"), yes("b"), yes("c")], 409, "no such approval"],
    ["a partial", [yes("a")], 409, "every open interrupt"],
    ["a doubled", [yes("a"), no("a"), yes("b")], 400, "twice"],
    ["a misshapen", [yes("a", { approved: "yes" }), yes("b")], 422, "responseSchema"],
    ["an empty", [{ interruptId: "a", status: "resolved" }, yes("b")], 422, "responseSchema"],
  ])(
    "refuses %s resume, and leaves the approval open",
    async (_name, resume, status, detail, headers) => {
      const bff = await asked(TWO);
      expect(await (await bff.resume(resume, headers)).json()).toMatchObject({
        status,
        detail: expect.stringContaining(detail),
      });
      expect(bff.calls).toHaveLength(1);
      expect(textOf(await eventsOf(await bff.resume([yes("a"), cancel("b")])))).toBe("Done.");
    },
  );

  it("refuses an expired approval, and one that is no longer kept", async () => {
    const expired = await asked(EXPIRED);
    expect((await expired.resume([yes("a")])).status).toBe(410);
    const forgotten = await asked(TWO, undefined, { approvalRetentionMs: 20 });
    await until(async () =>
      expect(await (await forgotten.resume([yes("a")])).text()).toContain("no such approval"),
    );
    expect([expired.acted, forgotten.acted]).toEqual([[], []]);
  });

  it.each([
    ["rejection", no("a")],
    ["cancellation", cancel("a")],
  ])("refuses consent after a %s", async (_name, first) => {
    const bff = await asked();
    await (await bff.resume([first])).text();
    expect([(await bff.resume([yes("a")])).status, bff.calls.length]).toEqual([409, 2]);
  });

  it.each([[undefined], [EXPIRED]])("tells the agent of a cancellation once", async (requests) => {
    const bff = await asked(requests);
    expect(textOf(await eventsOf(await bff.resume([cancel("a")])))).toBe("Cancelled.");
    await (await bff.resume([cancel("a")])).text();
    expect(bff.calls[2].input.resume).toBeUndefined();
  });

  it("never passes on a cancellation of a decision, and reports the decision", async () => {
    const bff = await asked();
    await (await bff.resume([yes("a", { approved: true, comment: "Go" })])).text();
    const approvals = [{ id: "a", state: "approved", comment: "Go" }];
    expect(await (await bff.resume([cancel("a")])).json()).toMatchObject({
      status: 409,
      approvals,
    });
    const messages = [{ id: "next", role: "user", content: "And now?" }];
    const [started] = await eventsOf(await bff.send({ messages, resume: [cancel("a")] }));
    expect(started.metadata).toEqual({ "mi.approvals": approvals });
    expect([bff.calls[2].input.resume, bff.acted.length]).toEqual([undefined, 1]);
  });

  it("stores and sends an interrupt as it was when the agent asked", async () => {
    const params = { order: "PO-1" };
    const bff = replicas(
      newStore(),
      emitter((run) => {
        if (run.decisions[0]) return run.say(run.decisions[0].params.order);
        run.askApproval({ ...expedite, id: "a", params });
        params.order = "PO-2";
      }),
    );
    expect(await (await bff.send()).text()).not.toContain("PO-2");
    expect(textOf(await eventsOf(await bff.resume([yes("a")])))).toBe("PO-1");
  });

  it("fails a run whose interrupt cannot be serialised, and keeps nothing of it", async () => {
    const interrupts = [{ id: "a", reason: "confirmation", metadata: { order: 1n } }];
    const bff = replicas(newStore(), async (_call, outlet) =>
      outlet.finish({ outcome: { type: "interrupt", interrupts } }),
    );
    expect((await eventsOf(await bff.send())).at(-1).type).toBe("RUN_ERROR");
    expect((await bff.resume([yes("a")])).status).toBe(409);
  });

  it("answers the same decision with the first run, under the new request's ids", async () => {
    const bff = await asked();
    const first = await eventsOf(await bff.resume([yes("a", { approved: true, comment: "Go" })]));
    const again = await eventsOf(
      await bff.send({ runId: "again", resume: [yes("a", { comment: "Go", approved: true })] }),
    );
    expect(again).toEqual(
      first.map((event) => (event.runId ? { ...event, runId: "again" } : event)),
    );
    expect([textOf(again), bff.acted.length]).toEqual(["Done.", 1]);
  });

  it("does not run an action again after its run failed", async () => {
    const bff = await asked(undefined, () =>
      Promise.reject(new Error("After the order was sent.")),
    );
    for (const _ of [1, 2])
      expect((await eventsOf(await bff.resume([yes("a")]))).at(-1).type).toBe("RUN_ERROR");
    expect(bff.acted).toHaveLength(1);
  });

  it("lets one of twenty racing decisions act", async () => {
    const working = gate();
    const bff = await asked(undefined, () => working);
    const votes = Array.from({ length: 20 }, (_, index) => index % 4 < 2);
    const responses = await Promise.all(
      votes.map((approved) => bff.resume([yes("a", { approved })])),
    );
    working.open();
    expect(bff.acted).toHaveLength(1);
    const outcomes = await Promise.all(
      responses.map(async (response) =>
        response.ok ? textOf(await eventsOf(response)) : response.status,
      ),
    );
    expect(outcomes).toEqual(votes.map((vote) => (vote === bff.acted[0].approved ? "Done." : 409)));
  });

  it("never takes an old decision for a new interrupt under the same id", async () => {
    const bff = await asked();
    await (await bff.resume([yes("a")])).text();
    let id = "";
    // More rounds than a thread keeps.
    for (let round = 0; round < 25; round++) {
      id = await raise(bff);
      await (await bff.resume([yes("a")])).body.cancel();
    }
    expect(bff.acted).toHaveLength(1);
    await (await bff.resume([yes(id)])).text();
    expect(bff.acted.map(({ id }) => id)).toEqual(["a", "a"]);
  });

  it("takes no old decision for a new interrupt once the thread's record is lost", async () => {
    const { agent, acted } = approving();
    const bff = replicas(newStore(), agent);
    const messages = ["Expedite PO-0.", "Expedite PO-1."].map((content, id) => ({
      id: `${id}`,
      role: "user",
      content,
    }));
    const [{ id }] = (await eventsOf(await bff.send({ messages }))).at(-1).outcome.interrupts;
    expect([(await bff.resume([yes("a")])).status, acted]).toEqual([409, []]);
    await (await bff.resume([yes(id)])).text();
    expect(acted).toMatchObject([{ id: "a" }]);
  });

  it("cancels an approval whose record is lost only for an agent that needs that", async () => {
    const messages = ["1", "2"].map((id) => ({ id, role: "user", content: "Expedite it." }));
    const before = replicas(newStore(), approving().agent);
    const [{ id }] = (await eventsOf(await before.send({ messages }))).at(-1).outcome.interrupts;
    const strict = emitter((run) => {
      if (!run.input.resume) throw new Error("The thread waits for 'a'.");
      return run.say("Cancelled.");
    });
    const after = replicas(newStore(), strict);
    expect(textOf(await eventsOf(await after.resume([cancel(id)])))).toBe("Cancelled.");
    expect(after.calls.map(({ input }) => input.resume)).toEqual([undefined, [cancel("a")]]);
  });

  it.each([{ $ref: "#/nowhere" }, { properties: { comment: { pattern: "(" } } }])(
    "names the agent's responseSchema as the cause when it is %j",
    async (responseSchema) => {
      const interrupts = [{ id: "a", reason: "confirmation", responseSchema }];
      const bff = replicas(newStore(), async (_call, outlet) =>
        outlet.finish({ outcome: { type: "interrupt", interrupts } }),
      );
      await raise(bff);
      expect(await (await bff.resume([yes("a", { comment: "Go" })])).json()).toMatchObject({
        status: 422,
        detail: expect.stringContaining("not a usable JSON Schema"),
      });
    },
  );

  it("closes an open approval when the agent asks again under its id", async () => {
    const bff = await asked();
    await raise(bff);
    expect([(await bff.resume([yes("a")])).status, bff.acted]).toEqual([409, []]);
  });

  it("acts once, and patches once, when our client retries a decision that it lost", async () => {
    const { agent, rest } = pausing();
    const expiresAt = new Date(Date.now() + 120_000);
    const asking = approving([{ id: "a", expiresAt }]).agent;
    const bff = replicas(
      newStore(),
      (call, outlet) => (call.input.resume ? agent : asking)(call, outlet),
      { graceMs: 600_000 },
    );
    const outage = new AbortController();
    let isOffline = false;
    const thread = bff.thread({
      reattachMs: 1,
      async fetch(url, init) {
        if (isOffline) throw new TypeError("Offline.");
        const response = await bff.fetch(url, init);
        return new Response(
          response.body.pipeThrough(new TransformStream(), outage.signal.aborted ? {} : outage),
          response,
        );
      },
    });
    await thread.send("Expedite it.");
    const done = thread.approve("a");
    await until(() => expect(last(thread).text).toBe("Half. "));
    isOffline = true;
    outage.abort();
    await done;
    expect(last(thread).status).toBe("incomplete");
    isOffline = false;
    rest.open();
    // The approval has expired by now, but its decision was in time.
    vi.setSystemTime(expiresAt);
    onTestFinished(() => vi.useRealTimers());
    await thread.retry();
    expect(last(thread)).toMatchObject({ status: "finished", text: "Half. Whole." });
    expect([thread.getSnapshot().state, bff.calls.length]).toEqual([{ seen: [1, 2] }, 2]);
  });

  it("serves the stock client an approval, and a repeated decision", async () => {
    const { agent, acted } = approving();
    const { fetch } = replicas(newStore(), agent);
    const stock = () => new HttpAgent({ url: "https://app.example/copilot", threadId: "t", fetch });
    const tabs = [stock(), stock()];
    await tabs[0].runAgent();
    for (const tab of tabs) {
      const { newMessages } = await tab.runAgent({ resume: [yes("a")] });
      expect(newMessages).toMatchObject([{ role: "assistant", content: "Done." }]);
    }
    expect(acted).toHaveLength(1);
  });

  it("fails closed on a record of a newer format", async () => {
    const store = newStore();
    const swap = (key, expected, value, ttlMs) =>
      store.swap(key, expected, value.replace('"v":1', '"v":2'), ttlMs);
    const bff = replicas({ ...store, swap }, approving().agent);
    await raise(bff);
    expect([(await bff.resume([yes("a")])).status, bff.calls.length]).toEqual([503, 1]);
    expect(bff.logged[0].error.message).toContain("format version 2");
  });
});
