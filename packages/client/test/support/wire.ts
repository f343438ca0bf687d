import { toWidgetData, toWidgetSpec } from "@mi-wire/contract";
import { createThread } from "../../src/index.ts";

export const started = { type: "RUN_STARTED", threadId: "t", runId: "r", protocolVersion: "1.0" };
export const finished = { type: "RUN_FINISHED", threadId: "t", runId: "r" };
export const custom = (name, value) => ({ type: "CUSTOM", name, value });
export const say = (messageId, ...deltas) => [
  { type: "TEXT_MESSAGE_START", messageId },
  ...deltas.map((delta) => ({ type: "TEXT_MESSAGE_CONTENT", messageId, delta })),
  { type: "TEXT_MESSAGE_END", messageId },
];
const frame = {
  type: "bar",
  columns: [
    { id: "site", type: "string" },
    { id: "spend", type: "number" },
  ],
  x: "site",
  y: ["spend"],
};
export const widgetSpec = toWidgetSpec(frame);
export const spec = (widgetId, changes = {}) =>
  custom("mi.widget", {
    phase: "spec",
    widgetId,
    widgetSpec: toWidgetSpec({ ...frame, ...changes }),
  });
export const data = (
  widgetId,
  rows = [
    { site: "Köln", spend: 5 },
    { site: "大阪", spend: null },
  ],
  fields = {},
) =>
  custom("mi.widget", {
    phase: "data",
    widgetId,
    widgetData: toWidgetData({ ...frame, rows }),
    basis: { records: { count: 2, unit: "invoice" } },
    ...fields,
  });
export const step = (type, stepName = "query_data") => ({ type: `STEP_${type}`, stepName });
export const asks = (...interrupts) => ({
  ...finished,
  outcome: {
    type: "interrupt",
    interrupts: interrupts.map((fields) => ({
      reason: "confirmation",
      message: "Expedite?",
      responseSchema: {},
      metadata: { "mi.approval": { action: "expedite_order", params: { order: "PO-1" } } },
      ...fields,
    })),
  },
});

export const turn = [
  started,
  custom("mi.intent", { intent: "data_question" }),
  spec("w"),
  step("STARTED"),
  ...say("m1", "Looking ", "at 支出 📊."),
  data("w"),
  step("FINISHED"),
  { type: "STATE_SNAPSHOT", snapshot: { page: 1 } },
  ...say("m2", "Köln ", "leads."),
  finished,
];

export const sse = (...events) =>
  events
    .flat()
    .map((event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`)
    .join("");

export function streamed(chunks, { hang = false } = {}) {
  const queue = chunks.map((chunk) =>
    typeof chunk === "string" ? new TextEncoder().encode(chunk) : chunk,
  );
  const body = new ReadableStream({
    pull(controller) {
      if (queue.length) controller.enqueue(queue.shift());
      else if (!hang) controller.close();
    },
  });
  return new Response(body, { headers: { "content-type": "text/event-stream" } });
}

/** A thread whose runs get these answers in turn: events, a response, or an error to throw. */
export function scripted(answers, options = {}) {
  const requests = [];
  const signals = [];
  const issues = [];
  const thread = createThread({
    url: "/copilot",
    onIssue: ({ kind }) => issues.push(kind),
    async fetch(_url, { body, signal, headers }) {
      if (headers["mi-run"] === "stop") return new Response(null, { status: 400 });
      const answer = answers[requests.length];
      requests.push(JSON.parse(body));
      signals.push(signal);
      if (answer instanceof Error) throw answer;
      return answer instanceof Response ? answer : streamed(answer.map((event) => sse(event)));
    },
    ...options,
  });
  return { thread, requests, signals, issues, turns: () => thread.getSnapshot().turns };
}
