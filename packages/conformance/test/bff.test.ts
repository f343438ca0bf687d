import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { loadVectors, runVectors } from "../src/index.ts";
import { loopbackUrl } from "../src/roles/bff/loopback.ts";
import { handlerFor, host, serve } from "../src/roles/bff/own.ts";

const all = loadVectors([fileURLToPath(new URL("../../../vectors/bff", import.meta.url))]);
const SLOW = 60_000;

async function judged(implementation, vectors) {
  const adapter = {
    roles: ["bff"],
    capabilities: ["hold", "reattach", "approve-once"],
    serve: implementation,
  };
  return (await runVectors({ vectors, adapter })).outcomes;
}

const configured = (change) => (input) => serve({ ...input, ...change(input) });
const sessionsWith = (same) =>
  configured(({ sessions }) => ({ sessions: sessions.map((one) => ({ ...one, ...same })) }));
const wrapped = (wrap) => (input) => {
  const handler = handlerFor(input);
  return host((request) => wrap(request, handler, input));
};
const rewriting = (rewrite) =>
  wrapped(async (request, handler) => {
    const response = await handler(request);
    return new Response(rewrite(await response.text()), response);
  });
/** Asks the agent itself, with the browser's body as it came. */
const proxying = (headersOf) =>
  wrapped(async (request, _, { agentUrl }) => {
    const init = { method: "POST", headers: headersOf(request), body: await request.text() };
    return new Response(await (await fetch(agentUrl, init)).text(), {
      headers: { "content-type": "text/event-stream" },
    });
  });
const proxy = proxying(() => ({}));

it(
  "passes our BFF",
  async () => {
    const outcomes = await judged(serve, all);
    expect(outcomes.filter(({ status }) => status !== "passed")).toEqual([]);
    expect(outcomes).toHaveLength(all.length);
  },
  SLOW,
);

it.concurrent.each([
  [
    "forwards the cookie",
    "identity/no-credentials-upstream",
    /cookie-of-user/,
    proxying(({ headers }) => ({ cookie: headers.get("cookie") })),
  ],
  ["does not scope threads", "identity/thread-of-a-colleague", /as one/, unscoped()],
  ["has one tenant for all", "identity/from-the-session", /agent/, sessionsWith({ tenantId: "x" })],
  ["forwards system messages", "input/messages", /forged/, proxy],
  ["forwards RAW", "allow-list/raw", /private/, proxy],
  ["passes a cut stream on", "failures/no-ending", /breaks/, proxy],
  ["asks for no session", "refusals/no-session", /called the agent/, proxy],
  ["has no size limit", "refusals/too-large", /413/, configured(() => ({ maxBodyBytes: 1e9 }))],
  [
    "leaves out the version",
    "version/stated",
    /version/,
    rewriting((sse) => sse.replace(',"protocolVersion":"1.0"', "")),
  ],
  ["buffers", "streaming/frame-by-frame", /did not get "<intent>"/, rewriting((sse) => sse)],
  [
    "sends no heartbeat",
    "streaming/heartbeats",
    /heartbeat/,
    configured(() => ({ heartbeatMs: SLOW })),
  ],
  ["lets the agent run on after Stop", "streaming/stop-before-the-answer", /hang up/, deaf()],
  ["ignores the opt-in", "reattach/missed-frames", /ended without/, without("mi-run")],
  ["ignores Last-Event-ID", "reattach/after-a-drop", /frame ids/, without("last-event-id")],
  [
    "shares runs in a tenant",
    "reattach/of-another-user",
    /did not end/,
    sessionsWith({ userId: "x" }),
  ],
  ["passes an agent's verdicts on", "figures/agents-own-verdicts", /forged/, proxy],
  [
    "lets early figures out",
    "figures/second-chart",
    /number-before-data/,
    configured(() => ({ figures: "observe" })),
  ],
  [
    "does not say that Stop came first",
    "stop/ahead-of-its-run",
    /refusal/,
    wrapped(async (request, handler) => {
      const response = await handler(request);
      return new Response((await response.text()).replace('"stopped"', '"stopper"'), response);
    }),
  ],
  ["runs a decision twice", "approve-once/repeated", /should replay/, trusting()],
  ["takes the browser's parameters", "approve-once/params-from-the-record", /forged/, trusting()],
  ["passes on a stale cancellation", "cancellation/after-a-decision", /resume/, trusting()],
  ["does not ask again", "cancellation/agent-fails-it", /second time/, proxy],
  [
    "does not report a release",
    "unreachable-agent/decision",
    /record of approvals in RUN_ERROR/,
    rewriting((sse) => sse.replaceAll('"state":"open"', '"state":"approved"')),
  ],
])(
  "catches a BFF that %s",
  async (_, name, message, broken) => {
    const vectors = all.filter(({ id }) => id === `bff/${name}`);
    expect(await judged(broken, vectors)).toMatchObject([
      { status: "failed", message: expect.stringMatching(message) },
    ]);
  },
  SLOW,
);

function unscoped() {
  return (input) =>
    proxying(({ headers }) => ({
      "x-user-id": input.sessions.find(({ cookie }) => cookie === headers.get("cookie")).userId,
    }))(input);
}

function without(header) {
  return wrapped((request, handler) => {
    request.headers.delete(header);
    return handler(request);
  });
}

function trusting() {
  return configured(() => ({ behindBff: true }));
}

function deaf() {
  return wrapped(async (request, handler) => {
    const response = await handler(new Request(request, { signal: null }));
    return new Response(await response.text(), response);
  });
}

it("takes a URL on loopback, and no other", () => {
  for (const url of ["http://localhost:81/a", "http://127.0.0.2/", "http://[::1]:81/"])
    expect(loopbackUrl(url).href).toBe(url);
  for (const url of ["http://bff.example/", "http://127.0.0.1.example/", "file:///bff", "/bff"])
    expect(() => loopbackUrl(url)).toThrow("must be http on loopback");
});
