import { HttpAgent } from "@ag-ui/client";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { emitter, RunError } from "../src/index.ts";
import { ask, expedite, kpi, rows, served, storeAwaiting } from "./support/serve.ts";

const question = { intent: "data_question" };
const run = (answer, options) => served(emitter(answer), options);
const tick = () => new Promise((resolve) => setImmediate(resolve));

it("emits a clean turn, with parallel uses of one step", async () => {
  const { turn, errors, events } = await run(async (run) => {
    run.intent(question);
    const chart = run.widget(kpi);
    await Promise.all([
      run.step("query_data", tick),
      run.step("query_data", () => chart.data(rows(5), {})),
    ]);
    await run.say(["Spend ", "is 5."]);
  });
  expect(errors).toEqual([]);
  expect(turn).toMatchObject({
    status: "finished",
    answer: "answered",
    text: "Spend is 5.",
    widgets: [{ state: "ready" }],
  });
  expect(events.filter(({ stepName }) => stepName)).toHaveLength(2);
});

it("sends an exception's code to the wire, and its text to the log alone", async () => {
  for (const [error, code] of [
    [new Error("password=hunter2"), "internal"],
    [new RunError("query_failed", "password=hunter2"), "query_failed"],
  ]) {
    const { turn, wire, logged } = await run(() => Promise.reject(error));
    expect([turn.error.code, wire.includes("hunter2"), logged]).toEqual([
      code,
      false,
      [{ kind: "error", runId: "r", error }],
    ]);
  }
});

it.each([
  ["refuse", "refused", "failed"],
  ["clarify", "needs_clarification", "failed"],
  ["notFound", "not_found", "empty"],
])("%s ends the run in one call", async (method, answer, state) => {
  const { turn, errors } = await run((run) => {
    run.intent(question);
    run.widget(kpi);
    run[method]("Sorry.");
    run.say("Too late.");
  });
  expect([errors, turn]).toMatchObject([
    [],
    { status: "finished", answer, text: "Sorry.", widgets: [{ state }] },
  ]);
});

it("asks for approval, and hands the decision to the next run", async () => {
  const { turn, errors } = await run((run) => run.askApproval({ ...expedite, id: "a" }));
  expect([errors, turn]).toMatchObject([
    [],
    { status: "awaiting_approval", approvals: [{ id: "a", ...expedite }] },
  ]);
  const resume = [
    { interruptId: "a", status: "resolved", payload: { approved: true } },
    { interruptId: "b", status: "cancelled" },
  ];
  const seen = [];
  await run((run) => seen.push(...run.decisions), {
    body: { ...ask, resume },
    store: await storeAwaiting("a", "b"),
  });
  const { action, params } = expedite;
  expect(seen).toEqual([
    { id: "a", approved: true, action, params, idempotencyKey: expect.any(String) },
  ]);
});

it.each([
  ["a widget before the intent", (run) => run.widget(kpi), "after run.intent"],
  ["a query before the intent", (run) => run.step("query_data", tick), "after run.intent"],
  ["an unregistered step", (run) => run.step("Thinking", tick), "not a registered step"],
  [
    "NaN",
    (run) => [run.intent(question), run.widget(kpi).data(rows(Number.NaN), {})],
    "$.widgetData.rows[0].spend",
  ],
  [
    "a number as a string",
    (run) => [run.intent(question), run.widget(kpi).data(rows("5"), {})],
    "holds a string",
  ],
  [
    "a cell that JavaScript rounds",
    (run) => [run.intent(question), run.widget(kpi).data(rows(2 ** 60), {})],
    "JavaScript rounds",
  ],
  [
    "a BigInt",
    (run) => [run.intent(question), run.widget(kpi).data(rows(5n), {})],
    "$.widgetData.rows[0].spend",
  ],
  [
    "a param that JavaScript rounds",
    (run) => run.askApproval({ ...expedite, params: { order: 2 ** 60 } }),
    "$.params.order is a number past 2^53 - 1",
  ],
  ["a promise as text", (run) => run.say(Promise.resolve("Hello.")), "Is an await missing?"],
  ["text that nobody awaits", (run) => void run.say(new ReadableStream()), "Await run.say"],
])("fails the run on %s, and logs why", async (_, answer, cause) => {
  const { turn, logged, errors } = await run(answer);
  expect([turn.status, errors, logged[0].error.message]).toEqual([
    "failed",
    [],
    expect.stringContaining(cause),
  ]);
});

it("closes the message of a list of tokens that throws, as it does for a stream", async () => {
  const { turn } = await run(async (run) => {
    await run.say(["Checking.", null]).catch(() => run.say("Sorry."));
  });
  expect(turn.status).toBe("finished");
});

it("starts no step after the user has gone, and ends as cancelled", async () => {
  const stop = new AbortController();
  let applied = false;
  const { turn, logged } = await run(
    async (run) => {
      stop.abort();
      await run.step("apply_action", () => {
        applied = true;
      });
    },
    { signal: stop.signal },
  );
  expect([turn.status, applied, logged]).toEqual(["stopped", false, []]);
});

it("ends a run that never returns", async () => {
  expect((await run(() => new Promise(() => {}), { timeoutMs: 20 })).turn.error.code).toBe(
    "upstream_timeout",
  );
});

it.each([
  ["returns", () => {}],
  ["asks for approval", (run) => run.askApproval(expedite)],
  ["declines", (run) => run.refuse("No.")],
  ["declines without awaiting it", (run) => void run.refuse("No.")],
])("fails a run that %s with a message left open", async (_, end) => {
  const { turn, errors, logged } = await run((run) => {
    run.intent({ intent: "general_question" });
    run.message().write("Cancel the contract only if");
    return end(run);
  });
  expect([turn.status, turn.error.code, errors]).toEqual(["failed", "internal", []]);
  expect(logged[0].error.message).toContain("end each run.message()");
});

describe("the hold on figures", () => {
  /** Streams `early` by characters before the data, and `late` as it is after. */
  const around = (early, late = [], options = {}) =>
    run((run) => {
      run.intent(question);
      const chart = run.widget(kpi);
      const message = run.message();
      for (const character of early) message.write(character);
      chart.data(rows(4_213_900), {});
      for (const token of late) message.write(token);
      message.end();
    }, options);

  it.each([
    [
      "sends framing by sentences",
      "Top 5 for Q3 2026. One moment. ",
      [],
      ["Top 5 for Q3 2026.", " One moment.", "[data]", " "],
    ],
    [
      "releases what the data bears out, in order",
      "Hello. It is $4.2 million. More.",
      [],
      ["Hello.", "[data]", " It is $4.2 million.", " More."],
    ],
    ["masks the figure alone", "It is $9 million. More.", [], ["[data]", "It is […].", " More."]],
    [
      "judges a figure that straddles the data",
      "It is $4.",
      ["2 million.", " Up", " 99%."],
      ["[data]", "It is $4.2 million.", " Up", " 99%."],
    ],
    [
      "masks nothing after the data",
      "It is ",
      ["$9", " million."],
      ["[data]", "It is ", "$9", " million."],
    ],
    [
      "does not split at an abbreviation",
      "It is approx. 12% up. More.",
      [],
      ["[data]", "It is approx. […] up.", " More."],
    ],
    [
      "splits Japanese",
      "確認します。支出は12%増えました。以上です。",
      [],
      ["確認します。", "[data]", "支出は[…]増えました。", "以上です。"],
    ],
  ])("%s", async (_, early, late, expected) => {
    const { story, errors } = await around(early, late);
    const trimmed = (parts) => parts.map((part) => part.trim()).filter(Boolean);
    expect([trimmed(story), errors]).toEqual([trimmed(expected), []]);
  });

  it("counts what it masks, and logs none of it", async () => {
    const { turn, logged } = await around("Up 12%. Down 3%. Fine.");
    expect([turn.withheld, logged]).toEqual([2, []]);
  });

  it("lets the user's own figure through", async () => {
    const body = { ...ask, messages: [{ id: "u", role: "user", content: "Orders over $5M?" }] };
    expect((await around("Orders above $5 million.", [], { body })).story).toEqual([
      "Orders above $5 million.",
      "[data]",
    ]);
  });

  it("waits for every widget before it masks", async () => {
    const { turn } = await run((run) => {
      run.intent(question);
      const charts = [run.widget(kpi), run.widget(kpi)];
      run.say("It is $7,500.");
      charts[0].data(rows(1), {});
      charts[1].data(rows(7500), {});
    });
    expect(turn.text).toBe("It is $7,500.");
  });

  it("marks a figure, and does not mask it, when a run fails before its intent", async () => {
    const { turn } = await run(async (run) => {
      await run.say("Up 12%. One moment.");
      throw new Error("Cut");
    });
    expect([turn.status, turn.text]).toEqual(["failed", "Up 12%. One moment."]);
    expect(turn.figures).toEqual([{ start: 3, end: 6, verdict: "unverified" }]);
  });

  it("releases all in a run that turns out to be exempt", async () => {
    const { turn } = await run((run) => [
      run.intent(question),
      run.say("A 12% cut?"),
      run.refuse("No."),
    ]);
    expect([turn.text, turn.withheld]).toEqual(["A 12% cut?\n\nNo.", undefined]);
  });
});

it("gives a stream that the linter and the stock client accept, whatever the agent does", async () => {
  const text = fc.array(
    fc.constantFrom(
      "Up ",
      "12",
      "%",
      ". ",
      ".",
      "$",
      "4.2 million",
      "top 5",
      "\n",
      "Q3 2026",
      "。",
    ),
    { maxLength: 8 },
  );
  const { program } = fc.letrec((tie) => ({
    program: fc.array(tie("action"), { maxLength: 6 }),
    action: fc.oneof(
      { maxDepth: 3 },
      fc.tuple(fc.constantFrom("say", "stream", "write"), text),
      fc.tuple(fc.constantFrom("widget", "widget", "data", "data", "fail", "tick")),
      fc.tuple(
        fc.constantFrom("throw", "abort", "refuse", "notFound", "ask", "general", "tick", "data"),
      ),
      fc.tuple(
        fc.constantFrom("step", "spawn", "try"),
        tie("program"),
        fc.constantFrom("query_data", "plan_query"),
      ),
    ),
  }));
  const statuses = new Set();
  const property = fc.asyncProperty(
    fc.constantFrom("data_question", "data_question", "general_question", undefined),
    program,
    async (intent, actions) => {
      const stop = new AbortController();
      const { wire, errors, turn } = await run(
        (run) => {
          const charts = [];
          const does = {
            say: (tokens) => run.say(tokens),
            stream: (tokens) => run.say(ReadableStream.from(tokens)),
            write: (tokens) => tokens.forEach(run.message().write),
            widget: () => charts.push(run.widget(kpi)),
            data: () => charts.shift()?.data(rows(4_213_900), {}),
            fail: () => charts.at(-1)?.fail("query_failed"),
            tick,
            throw: () => Promise.reject(new Error("Boom")),
            abort: () => stop.abort(),
            refuse: () => run.refuse("No."),
            notFound: () => run.notFound("None."),
            ask: () => run.askApproval(expedite),
            general: () => run.intent({ intent: "general_question" }),
            step: (inner, id) => run.step(id, () => play(inner)),
            spawn: (inner, id) => void does.step(inner, id).catch(() => {}),
            try: (inner) => play(inner).catch(() => {}),
          };
          async function play(list) {
            for (const [name, ...values] of list) await does[name](...values);
          }
          if (intent) run.intent({ intent });
          return play(actions);
        },
        { signal: stop.signal },
      );
      statuses.add(turn.status);
      expect(errors).toEqual([]);
      expect(wire.match(/"RUN_(FINISHED|ERROR)"/g)).toHaveLength(1);
      const fetch = async () =>
        new Response(wire, { headers: { "content-type": "text/event-stream" } });
      await new HttpAgent({ url: "http://127.0.0.1/", fetch }).runAgent();
    },
  );
  await fc.assert(property, { seed: 19, numRuns: 2000 });
  expect([...statuses].sort()).toEqual(["awaiting_approval", "failed", "finished", "stopped"]);
});
