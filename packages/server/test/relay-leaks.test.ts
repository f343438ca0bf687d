import { expect, it } from "vitest";
import { custom, finished, sse, started, streamed } from "../../client/test/support/wire.ts";
import { relay } from "../src/index.ts";
import { ask, served } from "./support/serve.ts";

const tools = [{ name: "open_page", description: "Opens a page.", parameters: {} }];
const relayed = (events, fields) =>
  served(
    relay({
      url: "http://127.0.0.1/agent",
      fetch: async () => streamed([sse(started, events, finished)]),
    }),
    { body: { ...ask, tools, ...fields }, allow: { tools } },
  );
const snapshot = (...messages) => ({ type: "MESSAGES_SNAPSHOT", messages });

// Some models number their calls from zero in each reply.
const toolCallId = "call_0";
const call = (toolCallName, delta) => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName },
  { type: "TOOL_CALL_ARGS", toolCallId, delta },
  { type: "TOOL_CALL_END", toolCallId },
];
const saved = (name, content) => [
  {
    id: `call-${name}`,
    role: "assistant",
    toolCalls: [{ id: toolCallId, type: "function", function: { name, arguments: "{}" } }],
  },
  { id: `result-${name}`, role: "tool", toolCallId, content },
];

it.each([
  ["events", [...call("open_page", '"public"'), ...call("sql", '"private"')]],
  ["a snapshot", [snapshot(...saved("open_page", "public"), ...saved("sql", "private"))]],
])("hides a backend call that takes a frontend call's id, in %s", async (_, events) => {
  const { wire } = await relayed(events);
  expect(wire).toContain("public");
  expect(wire).not.toContain("private");
});

it("holds a snapshot's new text under an earlier message's id", async () => {
  const earlier = { id: "m", role: "assistant", content: "Hello." };
  const { wire } = await relayed(
    [
      custom("mi.intent", { intent: "data_question" }),
      snapshot(...ask.messages, { ...earlier, content: "Looking. Spend rose 37%." }),
    ],
    { messages: [earlier, ...ask.messages] },
  );
  expect(wire).toContain("Looking.");
  expect(wire).not.toContain("37%");
});
