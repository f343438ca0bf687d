import { lint } from "@mi-wire/lint";
import { expect, test } from "vitest";
import { createCanary } from "../src/index.ts";

const text = JSON.stringify({ threadId: "t", runId: "r", protocolVersion: "1.0", messages: [] });
const post = (body) =>
  createCanary()(
    new Request("http://localhost/canary", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    }),
  );

test("the canary sends a clean run with the request's ids, a tick at a time", async () => {
  const response = await post(text);
  const chunks = [];
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) chunks.push(chunk);
  expect(response.headers.get("x-accel-buffering")).toBe("no");
  expect(chunks.filter((chunk) => chunk.includes("Tick"))).toHaveLength(10);
  const request = { file: "request", text };
  expect(lint(chunks.join(""), { request, live: true })).toMatchObject({ findings: [], runs: 1 });
});

test("the canary refuses a large request", async () => {
  expect((await post(text + " ".repeat(70_000))).status).toBe(413);
});
