import { isAgUiEvent } from "@mi-wire/contract/guards";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { plainDelta } from "../src/index.ts";

const type = '"type":"TEXT_MESSAGE_CONTENT"';

it.each([
  `{${type},"messageId":"m","delta":"日本"}`,
  `{${type},"timestamp":1767000000000,"messageId":"m","delta":"a\\nb"}`,
  `{${type},"messageId":"m","delta":"","timestamp":1767000000000}`,
  '{"type": "TEXT_MESSAGE_CONTENT", "messageId": "m", "delta": "\\u65e5\\\\"}',
])("reads %s", (data) => {
  expect(plainDelta(data)).toStrictEqual(JSON.parse(data));
});

it("gives what parsing and checking give, or nothing", async () => {
  const piece = fc.constantFrom(
    "a",
    "\\",
    '"',
    "\\n",
    "\\u00e9",
    "\\u1",
    "\t",
    "é",
    '","x":"',
    "}",
  );
  const text = fc.string({ unit: piece, maxLength: 3 });
  const stamp = fc.constantFrom(
    "",
    ...["1", "0", "01", "1.5", "9".repeat(16), "7"].map((n) => `,"timestamp":${n}`),
  );
  const frame = fc
    .tuple(stamp, fc.oneof(fc.constant("m"), text), text, stamp)
    .map(
      ([first, id, delta, last]) =>
        `{${type}${first},"messageId":"${id}","delta":"${delta}"${last}}`,
    );
  let matched = 0;
  const property = fc.property(frame, (data) => {
    const event = plainDelta(data);
    if (!event) return;
    matched++;
    expect([event, isAgUiEvent(event)]).toStrictEqual([JSON.parse(data), true]);
  });
  await fc.assert(property, { seed: 1, numRuns: 5000 });
  expect(matched).toBeGreaterThan(100);
});
