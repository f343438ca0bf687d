import { foldSse } from "@mi-wire/client";
import { toWidgetData, toWidgetSpec } from "@mi-wire/contract";
import { lint } from "@mi-wire/lint";
import { createHandler, emitter, memoryRunStore } from "../../src/index.ts";

export const ask = {
  threadId: "t",
  runId: "r",
  protocolVersion: "1.0",
  messages: [{ id: "u", role: "user", content: "Top suppliers?" }],
};
const frame = { type: "kpi", columns: [{ id: "spend", type: "number" }], y: ["spend"] };
export const kpi = toWidgetSpec(frame);
export const rows = (spend) => toWidgetData({ ...frame, rows: [{ spend }] });

export function post(body = ask, headers = {}, init = {}) {
  return new Request("https://app.example/copilot", {
    method: "POST",
    body: typeof body === "string" ? body : JSON.stringify(body),
    headers: { "content-type": "application/json", ...headers },
    ...init,
  });
}

export const handlerOf = (agent, options = {}) =>
  createHandler({
    agent,
    authenticate: () => ({ tenantId: "acme", userId: "u1" }),
    log() {},
    ...options,
  });

/** Runs an agent behind a handler, and gives the wire as a browser and the linter see it. */
export async function served(agent, { body = ask, signal, ...options } = {}) {
  const logged = [];
  const response = await handlerOf(agent, { log: (entry) => logged.push(entry), ...options })(
    post(body, {}, { signal }),
  );
  const wire = await response.text();
  const events = [...wire.matchAll(/^data: (.*)$/gm)].map(([, json]) => JSON.parse(json));
  const { findings } = lint(wire, {
    live: true,
    request: { file: "request", text: JSON.stringify(body) },
  });
  return {
    wire,
    events,
    logged,
    turn: foldSse(wire).turns.at(-1),
    errors: findings
      .filter(({ severity }) => severity === "error")
      .map(({ rule, message }) => `${rule}: ${message}`),
    /** The text deltas, with "[data]" where a widget's data stands among them. */
    story: events.flatMap(({ delta, value }) => delta ?? (value?.phase === "data" ? "[data]" : [])),
  };
}

export const expedite = {
  action: "expedite_order",
  params: { order: "PO-1" },
  message: "Expedite?",
};

/** A store in which the thread of `ask` waits for these approvals. */
export async function storeAwaiting(...ids) {
  const store = memoryRunStore();
  await served(
    emitter((run) => run.askApproval(...ids.map((id) => ({ ...expedite, id })))),
    { store },
  );
  return store;
}
