import { createThread } from "@mi-wire/client";
import { onTestFinished, vi } from "vitest";
import { emitter } from "../../src/index.ts";
import { ask, expedite, handlerOf, post } from "./serve.ts";

export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
export const last = (thread) => thread.getSnapshot().turns.at(-1);
export const aborted = (signal) =>
  new Promise((resolve) =>
    signal.aborted ? resolve() : signal.addEventListener("abort", resolve),
  );

export function gate() {
  let open = null;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return Object.assign(opened, { open });
}

/** An agent that says half of its answer, and the rest once `rest` opens. */
export function pausing() {
  const rest = gate();
  const agent = async (_call, outlet) => {
    const text = (delta) => outlet.send({ type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta });
    const count = (value) =>
      outlet.send({ type: "STATE_DELTA", delta: [{ op: "add", path: "/seen/-", value }] });
    outlet.send({ type: "CUSTOM", name: "mi.intent", value: { intent: "general_question" } });
    outlet.send({ type: "TEXT_MESSAGE_START", messageId: "m", role: "assistant" });
    count(1);
    text("Half. ");
    await rest;
    count(2);
    text("Whole.");
  };
  onTestFinished(() => rest.open());
  return { agent, rest };
}

/** An agent that asks for these approvals, and notes each decision in `acted`. */
export function approving(requests = [{ id: "a" }], work = () => {}) {
  const acted = [];
  const agent = emitter(async (run) => {
    if (!run.input.resume)
      return run.askApproval(...requests.map((fields) => ({ ...expedite, ...fields })));
    acted.push(...run.decisions);
    await work(run);
    await run.say(run.decisions.length ? "Done." : "Cancelled.");
  });
  return { agent, acted };
}

export const yes = (interruptId, payload = { approved: true }) => ({
  interruptId,
  status: "resolved",
  payload,
});
export const cancel = (interruptId) => ({ interruptId, status: "cancelled" });

export async function eventsOf(response) {
  return [...(await response.text()).matchAll(/^data: (.*)$/gm)].map(([, json]) =>
    JSON.parse(json),
  );
}

/** The response with its body changed, chunk by chunk. */
export const piped = (response, transform) =>
  new Response(response.body.pipeThrough(new TransformStream({ transform })), response);

/** The response, broken off before its first byte. */
export const dropped = (response) =>
  piped(response, (_chunk, controller) => controller.terminate());

/** Two handlers on one store, or each on its own view of it. Requests go to each in turn. */
export function replicas(store, agent, options = {}) {
  const calls = [];
  const logged = [];
  const actions = [];
  const noting = (call, outlet) => {
    calls.push(call);
    return agent(call, outlet);
  };
  const authenticate = ({ headers }) => ({
    tenantId: headers.get("x-tenant") ?? "acme",
    userId: headers.get("x-user") ?? "u1",
  });
  const handlers = (Array.isArray(store) ? store : [store, store]).map((store) =>
    handlerOf(noting, { store, authenticate, log: (entry) => logged.push(entry), ...options }),
  );
  const route = (request) =>
    handlers[(actions.push(request.headers.get("mi-run")) - 1) % 2](request);
  const fetch = (url, init) => route(new Request(url, init));
  const send = (fields, headers) => route(post({ ...ask, ...fields }, headers));
  return {
    calls,
    logged,
    actions,
    fetch,
    send,
    resume: (resume, headers) => send({ runId: crypto.randomUUID(), resume }, headers),
    /** `meddle` stands between the client and the response that starts its run. */
    thread: ({ meddle = (response) => response, ...threadOptions } = {}) =>
      createThread({
        url: "https://app.example/copilot",
        screen: { turns: [], state: { seen: [] } },
        async fetch(url, init) {
          const response = await fetch(url, init);
          return init.headers["mi-run"] === "start" ? meddle(response) : response;
        },
        ...threadOptions,
      }),
  };
}
