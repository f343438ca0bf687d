import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { data, finished, say, spec, sse, started, turn } from "../../client/test/support/wire.ts";
import { relay } from "../src/index.ts";
import { served } from "./support/serve.ts";

const runOf = (runId, ...events) => sse({ ...started, runId }, ...events, { ...finished, runId });
const earlier = runOf("earlier", turn[1], spec("old"), data("old"), say("old", "Last week."));

/** A number among the parts is a pause of that many milliseconds. */
function relayed(parts, expose) {
  async function* body() {
    for (const part of parts) {
      if (typeof part === "number") await sleep(part);
      else yield Buffer.from(part);
    }
  }
  const fetch = async () => new Response(ReadableStream.from(body()));
  return served(relay({ url: "http://127.0.0.1/agent", fetch, expose }));
}

it.each(["r", "own"])("leaves a replayed run out of the answer of the run %s", async (runId) => {
  const { turn, errors } = await relayed([earlier, earlier, 400, runOf(runId, say("m", "Now."))]);
  expect([errors, turn]).toMatchObject([[], { status: "finished", text: "Now.", widgets: [] }]);
});

it("keeps the state that a replayed run left", async () => {
  const snapshot = { type: "STATE_SNAPSHOT", snapshot: { seen: 1 } };
  const patch = { type: "STATE_DELTA", delta: [{ op: "replace", path: "/seen", value: 2 }] };
  const { events } = await relayed([runOf("earlier", snapshot), runOf("r", patch)], {
    state: true,
  });
  expect(events.slice(1, -1)).toEqual([snapshot, patch]);
});

it("fails when part of a replay has already gone out as the answer", async () => {
  const end = earlier.lastIndexOf("data:");
  const { turn, logged } = await relayed([
    earlier.slice(0, end),
    400,
    earlier.slice(end) + sse(started),
  ]);
  expect([turn.error.code, logged[0].error.message]).toEqual([
    "upstream_protocol",
    expect.stringContaining("replayed"),
  ]);
});

it("keeps what a cut run under the agent's own id had said", async () => {
  const { turn } = await relayed([sse({ ...started, runId: "own" }, say("m", "So far."))]);
  expect(turn).toMatchObject({ status: "failed", text: "So far." });
});
