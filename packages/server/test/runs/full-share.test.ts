import { expect, it, onTestFinished } from "vitest";
import { emitter } from "../../src/index.ts";
import { eventsOf, gate, last, replicas, until } from "../support/replicas.ts";
import { expedite } from "../support/serve.ts";
import { describeStores } from "../support/stores.ts";

const SHARES = { maxUserCharacters: 400_000, maxTenantCharacters: 800_000 };
const table = { type: "table", columns: [{ id: "note", type: "string" }] };
const cardOf = (thread) => thread.getSnapshot().turns[0].approvals[0];

/** A question is a verb and a size, such as "table 1000". */
function copilot(store) {
  const acted = [];
  const query = gate();
  onTestFinished(() => query.open());
  const agent = emitter(async (run) => {
    acted.push(...run.decisions);
    if (run.decisions.length > 0) return run.say("Done.");
    const [verb, size] = run.question.split(" ");
    const note = "x".repeat(Number(size ?? 0));
    if (verb === "expedite") return run.askApproval({ ...expedite, params: { note } });
    run.intent({ intent: "data_question" });
    if (verb === "table") run.widget(table).data({ rows: [{ note }] }, {});
    if (verb === "slow") await run.step("query_data", () => query);
    await run.say("Answered.");
  });
  const bff = replicas(store, agent);
  async function ask(question, user = "u1") {
    const thread = bff.thread({ headers: { "x-user": user } });
    await thread.send(question);
    return thread;
  }
  return { bff, acted, query, ask };
}

describeStores((newStore) => {
  it("keeps a user's approval and live run through a colleague's many large answers", async () => {
    const { bff, acted, query, ask } = copilot(newStore(SHARES));
    const waiting = await ask("expedite");
    const live = { runId: "live", messages: [{ id: "u", role: "user", content: "slow" }] };
    await (await bff.send(live, { "mi-run": "start" })).body.cancel();

    const attach = (thread) =>
      bff.send(
        { threadId: thread.threadId, runId: last(thread).runId },
        { "mi-run": "attach", "x-user": "heavy" },
      );
    const first = await ask("table 150000", "heavy");
    for (let count = 0; count < 8; count++)
      await (await attach(await ask("table 150000", "heavy"))).text();
    expect((await attach(first)).status).toBe(404);

    query.open();
    const events = await eventsOf(await bff.send(live, { "mi-run": "attach" }));
    expect([events[0].type, events.at(-1).type]).toEqual(["RUN_STARTED", "RUN_FINISHED"]);
    await waiting.approve(cardOf(waiting).id);
    expect([last(waiting).text, acted.length]).toEqual(["Done.", 1]);
  });

  it("refuses an approval past the share with its cause, and locks no thread", async () => {
    const { bff, acted, ask } = copilot(newStore(SHARES));
    const threads = [await ask("expedite 360000")];
    while (last(threads.at(-1)).status === "awaiting_approval") threads.push(await ask("expedite"));
    const refused = threads.pop();
    expect(last(refused)).toMatchObject({
      status: "failed",
      approvals: [],
      error: { message: expect.stringContaining("This user's share of the run store is full") },
    });
    // Until not even a run's id fits.
    await until(async () => {
      const response = await bff.send({ runId: crypto.randomUUID() }, { "mi-run": "start" });
      expect(await response.text()).toContain("Answered.");
      expect(response.headers.get("mi-run")).toBeNull();
    });

    for (const thread of [refused, threads.pop()]) {
      await thread.send("plain");
      expect(last(thread).text).toBe("Answered.");
    }
    for (const thread of threads) await thread.approve(cardOf(thread).id);
    expect(acted).toHaveLength(threads.length);
    expect(cardOf(await ask("expedite 100000", "colleague")).state).toBe("open");
  });

  it("streams an answer that is larger than the share, and logs why it is not kept", async () => {
    const { bff, ask } = copilot(newStore(SHARES));
    const thread = await ask("table 500000");
    expect(last(thread).widgets[0].data.rows[0].note).toHaveLength(500_000);
    await until(() =>
      expect(bff.logged).toMatchObject([{ error: { message: expect.stringContaining("share") } }]),
    );
  });
});
