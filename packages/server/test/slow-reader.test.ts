import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { emitter } from "../src/index.ts";
import { ask, handlerOf, post } from "./support/serve.ts";

const BYTES_PER_SECOND = 20_000;
// About 3 MB, which takes this reader more than twice the minute for which one may take nothing.
const rows = Array.from({ length: 3000 }, (_, index) => ({
  name: `${index}${"支📊".repeat(140)}`,
}));
const agent = emitter(async (run) => {
  run.intent({ intent: "data_question" });
  run.widget({ type: "table", columns: [{ id: "name", type: "string" }] }).data({ rows }, {});
  await run.say("Here it is.");
});

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function readSlowly({ body }) {
  const chunks = [];
  for await (const chunk of body) {
    chunks.push(chunk);
    await vi.advanceTimersByTimeAsync((chunk.length / BYTES_PER_SECOND) * 1000 + 200);
  }
  const text = Buffer.concat(chunks).toString();
  return [...text.matchAll(/^data: (.*)$/gm)].map(([, json]) => JSON.parse(json));
}

function expectWholeAnswer(events) {
  expect(events.find(({ value }) => value?.phase === "data").value.widgetData).toEqual({ rows });
  expect(events.at(-1)).toMatchObject({ type: "RUN_FINISHED", result: { answer: "answered" } });
}

it("sends a large chart whole to a slow but steady reader", async () => {
  expectWholeAnswer(await readSlowly(await handlerOf(agent)(post())));
});

it("sends a large chart whole to a slow reader that has reattached", async () => {
  const handler = handlerOf(agent);
  await (await handler(post(ask, { "mi-run": "start" }))).body.cancel();
  await vi.advanceTimersByTimeAsync(200);
  const attach = post(ask, { "mi-run": "attach", "last-event-id": "1" });
  expectWholeAnswer(await readSlowly(await handler(attach)));
});
