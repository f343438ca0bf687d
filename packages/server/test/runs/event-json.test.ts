import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createEventSerialiser } from "../../src/runs/event-json.ts";

it("writes what JSON.stringify writes", async () => {
  const text = fc.string({
    unit: fc.constantFrom("a", '"', "\\", "\n", "支", "\uD83D"),
    maxLength: 2,
  });
  const extra = fc.constantFrom({}, {}, { timestamp: 1 }, { type: "REASONING_MESSAGE_CONTENT" });
  const event = fc.tuple(text, text, extra).map(([messageId, delta, more]) => ({
    type: "TEXT_MESSAGE_CONTENT",
    messageId,
    delta,
    ...more,
  }));
  const property = fc.property(fc.array(event), (events) => {
    const serialise = createEventSerialiser();
    expect(events.map((each) => serialise(each))).toEqual(
      events.map((each) => JSON.stringify(each)),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
