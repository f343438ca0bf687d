import { isAgUiEvent } from "@mi-wire/contract/guards";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createRunOrder } from "../src/index.ts";

function order(events) {
  const result = { events: [], faults: [] };
  const machine = createRunOrder({
    event: (event) => result.events.push(event),
    fault: ({ code }) => result.faults.push(code),
  });
  for (const event of events) machine.push(event);
  machine.end();
  return result;
}

const started = { type: "RUN_STARTED", threadId: "t", runId: "r" };
const finished = { ...started, type: "RUN_FINISHED" };
const chunk = (fields) => ({ type: "TEXT_MESSAGE_CHUNK", delta: "x", ...fields });

it("expands chunks, and closes them at the next event of their owner", () => {
  const { events, faults } = order([
    started,
    chunk({ messageId: "m" }),
    { type: "RAW", event: 1 },
    chunk(),
    { type: "CUSTOM", name: "a.b", value: 1 },
    finished,
  ]);
  expect(faults).toEqual([]);
  expect(events.map(({ type }) => type.replace("TEXT_MESSAGE_", ""))).toEqual([
    "RUN_STARTED",
    "START",
    "CONTENT",
    "RAW",
    "CONTENT",
    "END",
    "CUSTOM",
    "RUN_FINISHED",
  ]);
});

it("refuses a chunk with no id that two subagents could own", () => {
  const open = (id) => chunk({ messageId: id, subagentRunId: id });
  expect(order([started, open("a"), chunk(), finished]).faults).toEqual([]);
  expect(order([started, open("a"), open("b"), chunk(), finished]).faults).toEqual([
    "chunk-incomplete",
  ]);
});

it("lets steps cross, and scopes their names to their owner", () => {
  const step = (type, stepName, subagentRunId) => ({
    type: `STEP_${type}`,
    stepName,
    subagentRunId,
  });
  const steps = [
    step("STARTED", "a"),
    step("STARTED", "a", "s"),
    step("STARTED", "b"),
    step("FINISHED", "a"),
    step("FINISHED", "a", "s"),
    step("FINISHED", "b"),
  ];
  expect(order([started, ...steps, finished]).faults).toEqual([]);
});

it("mends any run into valid events that draw no fault", async () => {
  const id = fc.constantFrom("a", "b");
  const event = (types, fields) =>
    fc.record({
      type: fc.constantFrom(...types),
      subagentRunId: fc.constantFrom(undefined, "s"),
      ...fields,
    });
  const anyEvent = fc.oneof(
    event(["TEXT_MESSAGE_START", "TEXT_MESSAGE_END", "REASONING_START", "REASONING_END"], {
      messageId: id,
    }),
    event(["TEXT_MESSAGE_CONTENT", "TEXT_MESSAGE_CHUNK", "REASONING_MESSAGE_CHUNK"], {
      messageId: id,
      delta: id,
    }),
    event(["TOOL_CALL_ARGS", "TOOL_CALL_CHUNK"], { toolCallId: id, delta: id }),
    event(["TEXT_MESSAGE_CHUNK"], { delta: id }),
    event(["STEP_STARTED", "STEP_FINISHED"], { stepName: id }),
  );
  const property = fc.property(fc.array(anyEvent, { maxLength: 12 }), (body) => {
    const { events } = order([started, ...body, finished]);
    expect(events.every(isAgUiEvent)).toBe(true);
    expect(order(events).faults).toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: 2000 });
});
