import * as fc from "fast-check";
import { expect, it } from "vitest";
import { lint } from "../src/index.ts";
import { data, finished, intent, spec, sse, started } from "../src/samples.ts";

const text = (part, messageId, fields) => ({ type: `TEXT_MESSAGE_${part}`, messageId, ...fields });

it("gives the findings that checking each delta by itself gives", async () => {
  const id = fc.constantFrom("a", "a", "a", "b");
  const token = fc.constantFrom("Up ", "1", "2%", " or $", "9 million. ", "", "\uFFFD", "NaN");
  const delta = fc
    .tuple(id, token)
    .map(([messageId, delta]) => text("CONTENT", messageId, { delta }));
  const frame = fc.oneof(
    { weight: 12, arbitrary: delta },
    delta.map((event) => ({ ...event, timestamp: 1_790_000_000 })),
    id.chain((messageId) =>
      fc.constantFrom(
        text("START", messageId),
        text("END", messageId),
        text("CHUNK", messageId, { delta: "3" }),
      ),
    ),
    fc.constantFrom(data(), finished, "{garbled"),
  );
  const findingsOf = (capture) => lint(capture).findings.map(({ excerpt, ...rest }) => rest);
  const rules = new Set();
  const property = fc.property(fc.array(frame, { maxLength: 30, size: "max" }), (frames) => {
    const { capture } = sse(started, intent, spec, text("START", "a"), frames);
    // A frame that ends in a space is parsed, and so never joins a batch.
    const expected = findingsOf(capture.replaceAll("}\n\n", "} \n\n"));
    expect(findingsOf(capture)).toEqual(expected);
    for (const { rule } of expected) rules.add(rule);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
  expect([...rules]).toEqual(
    expect.arrayContaining(["mi/number-before-data", "mi/ungrounded-number", "ag-ui/truncated"]),
  );
});
