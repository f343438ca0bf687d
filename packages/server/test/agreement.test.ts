// The linter, a client that reads the agent directly and a client behind the relay must agree.
import { foldSse } from "@mi-wire/client";
import { lint } from "@mi-wire/lint";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import {
  asks,
  custom,
  data,
  finished,
  say,
  spec,
  sse,
  started,
  step,
  streamed,
} from "../../client/test/support/wire.ts";
import { createCaptureReader } from "../../lint/src/capture/reader.ts";
import { Session } from "../../lint/src/engine/session.ts";
import { relay } from "../src/index.ts";
import { handlerOf, post } from "./support/serve.ts";

const widgetId = fc.constantFrom("a", "b", "c", "");
const widget = (fields) => custom("mi.widget", fields);

const widgetFrame = widgetId.chain((id) =>
  fc.constantFrom(
    spec(id),
    spec(id, { type: "not_a_registered_chart" }),
    spec(id, { columns: 5 }),
    spec(id, { title: null }),
    data(id),
    data(id, []),
    data(id, [{ SITE: "Köln", SPEND: 5 }]),
    data(id, [{ site: "Köln", spend: "5" }]),
    data(id, "none"),
    data(id, undefined, { facts: null, cached: true }),
    JSON.stringify(data(id)).replace("5", "NaN"),
    JSON.stringify(data(id)).replace("5", "123456789012345678"),
    JSON.stringify(data(id)).replace("widgetData", "widget_data"),
    JSON.stringify(data(id)).replace("widgetId", "widget_id"),
    widget(JSON.stringify(data(id).value)),
    widget({ phase: "error", widgetId: id, code: "query_failed" }),
    widget({ phase: "error", widgetId: id }),
    widget({ phase: "preview", widgetId: id }),
    widget({ widgetId: id }),
  ),
);
const otherFrame = fc.constantFrom(
  { type: "ping" },
  "",
  "[DONE]",
  "{garbled",
  step("STARTED"),
  step("FINISHED"),
  { type: "TEXT_MESSAGE_CHUNK", messageId: "chunked", delta: "More." },
  { type: "TEXT_MESSAGE_CHUNK", messageId: "notes", subagentRunId: "s", delta: "Notes." },
  { type: "TEXT_MESSAGE_CONTENT", messageId: "m2", delta: 7 },
  { type: "TOOL_CALL_CHUNK", toolCallId: "c", toolCallName: "sql", delta: "{}" },
  { type: "TOOL_CALL_START", toolCallId: "open", toolCallName: "sql" },
  { type: "STATE_DELTA", delta: [{ op: "remove", path: "/absent" }], timestamp: 1.5 },
  { type: "RUN_ERROR", message: "Boom", code: "query_failed" },
  JSON.stringify(asks({ id: "i" })).replace('"PO-1"', "123456789012345678"),
  finished,
);
const cleanRun = fc
  .constantFrom(finished, finished, asks({ id: "i" }), {
    ...finished,
    outcome: { type: "cancelled" },
  })
  .map((terminal) => [
    started,
    custom("mi.intent", { intent: "data_question" }),
    spec("a"),
    spec("b"),
    step("STARTED"),
    ...say("m1", "Looking ", "it up."),
    data("a"),
    data("b", []),
    step("FINISHED"),
    ...say("m2", "Köln ", "leads."),
    terminal,
  ]);

/** RUN_STARTED may be lost, but is not copied or moved: a second run would be a second turn. */
const position = fc.integer({ min: 1, max: 18 });
const mutation = fc.oneof(
  fc.nat(16).map((at) => (frames) => frames.toSpliced(at, 1)),
  fc.tuple(position, position).map(([from, to]) => (frames) => {
    const moved = frames.slice(from, from + 1);
    return frames.toSpliced(from, 1).toSpliced(to, 0, ...moved);
  }),
  fc.tuple(position, position).map(
    ([from, to]) =>
      (frames) =>
        frames.toSpliced(to, 0, ...frames.slice(from, from + 1)),
  ),
  {
    weight: 6,
    arbitrary: fc.tuple(position, fc.nat(1), fc.oneof(widgetFrame, widgetFrame, otherFrame)).map(
      ([at, replaces, frame]) =>
        (frames) =>
          frames.toSpliced(at, replaces, frame),
    ),
  },
);
const cut = fc.oneof(
  { weight: 4, arbitrary: fc.constant(undefined) },
  fc.integer({ min: 100, max: 1800 }),
);
const stream = fc
  .tuple(cleanRun, fc.array(mutation, { maxLength: 4 }), cut)
  .map(([clean, mutations, cutAt]) =>
    sse(mutations.reduce((frames, mutate) => mutate(frames), clean)).slice(0, cutAt),
  );

const verdict = ({ status, widgets }) => ({
  isWhole: status === "finished" || status === "awaiting_approval",
  widgets: Object.fromEntries(widgets.map(({ widgetId, state }) => [widgetId, state])),
});

const direct = (text) => foldSse(text).turns.at(-1);

async function behindRelay(text) {
  const agent = relay({ url: "http://127.0.0.1/agent", fetch: async () => streamed([text]) });
  return direct(await (await handlerOf(agent)(post())).text());
}

/** The run as the linter's rules saw it. */
function linted(text) {
  const session = new Session("capture", "mi", true, () => {});
  const reader = createCaptureReader(session, true);
  reader.push(text);
  reader.end();
  const { status, widgets } = session.run.model;
  return { status, widgets: widgets.all };
}

const isUnreadable = (turn) => turn.error?.code === "upstream_protocol";

/** The frames ahead of the one at which a client gives up. */
function readablePart(text) {
  const frames = text.split(/(?<=\n\n)/);
  const count = frames.findIndex((_, at) => isUnreadable(direct(frames.slice(0, at + 1).join(""))));
  return frames.slice(0, count).join("");
}

it("agree on every widget's state, and on whether the answer is whole", async () => {
  const seen = new Map();
  const property = fc.asyncProperty(stream, async (text) => {
    const turn = direct(text);
    const relayed = await behindRelay(text);
    expect(verdict(relayed)).toEqual(verdict(turn));
    expect(relayed.text).toBe(turn.text);

    const { errors } = lint(text, { live: true });
    if (isUnreadable(turn)) {
      // The linter reads on, to find further faults, so it is compared up to that frame.
      expect(errors).toBeGreaterThan(0);
      expect(verdict(linted(readablePart(text))).widgets).toEqual(verdict(turn).widgets);
    } else expect(verdict(linted(text))).toEqual(verdict(turn));
    if (turn.status === "incomplete") expect(errors).toBeGreaterThan(0);

    for (const outcome of [turn.status, ...turn.widgets.map(({ state }) => `widget ${state}`)])
      seen.set(outcome, (seen.get(outcome) ?? 0) + 1);
  });
  await fc.assert(property, { seed: 13, numRuns: 1500 });
  expect(
    [...seen]
      .filter(([, count]) => count >= 50)
      .map(([outcome]) => outcome)
      .sort(),
  ).toEqual([
    "awaiting_approval",
    "failed",
    "finished",
    "incomplete",
    "stopped",
    "widget empty",
    "widget failed",
    "widget ready",
  ]);
});
