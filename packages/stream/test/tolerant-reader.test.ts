import { isReadAgUiEvent, isReadWidget } from "@mi-wire/contract/guards";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createTolerantReader, readPayload } from "../src/index.ts";

const run = { threadId: "t", runId: "r" };

/** The last event that these frames give, or the message of the error. */
function read(...frames) {
  const events = [];
  const reader = createTolerantReader(
    (event) => events.push(event),
    () => {},
  );
  try {
    for (const frame of [{ type: "RUN_STARTED", ...run }, ...frames])
      reader.frame(typeof frame === "string" ? frame : JSON.stringify(frame));
  } catch (error) {
    return error.message;
  }
  return events.at(-1);
}

it("reads a token as JSON.parse does, whatever stands between its quotes", async () => {
  const piece = fc.constantFrom(
    "a",
    " ",
    '"',
    "\\",
    "\\n",
    "\n",
    "\t",
    "\u007f",
    "支",
    "📊",
    '","x":"',
    '"}',
  );
  const property = fc.property(fc.string({ unit: piece, maxLength: 4 }), (inner) => {
    const frame = `{"type":"TEXT_MESSAGE_CONTENT","messageId":"m","delta":"${inner}"}`;
    const start = { type: "TEXT_MESSAGE_START", messageId: "m" };
    // The space takes the frame off the quick path.
    expect(read(start, frame)).toEqual(read(start, ` ${frame}`));
  });
  await fc.assert(property, { seed: 6, numRuns: 1000 });
});

it("drops nulls that stand for absent fields and variants that are newer, and nothing else", () => {
  const add = { op: "add", path: "/a", value: null };
  const patch = { type: "STATE_DELTA", metadata: null, delta: [{ op: "merge" }, add] };
  expect(read(patch)).toEqual({ type: "STATE_DELTA", delta: [add] });
  const finish = { type: "RUN_FINISHED", ...run };
  expect(read({ ...finish, outcome: { type: "newer" } })).toEqual(finish);
  for (const outcome of [{}, { type: "interrupt", interrupts: null }])
    expect(read({ ...finish, outcome })).toContain("malformed");
  expect(isReadAgUiEvent(patch)).toBe(false);
});

it("mends a copy of a payload, and keeps the nulls that are data", () => {
  const widgetData = { rows: [{ spend: null }], newer: null };
  const value = { phase: "data", widgetId: "w", widgetData, basis: { asOf: null } };
  expect(readPayload(value, isReadWidget, "mi.widget", () => {})).toEqual({ ...value, basis: {} });
  expect(value.basis).toEqual({ asOf: null });
});
