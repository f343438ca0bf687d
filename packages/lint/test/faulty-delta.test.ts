import * as fc from "fast-check";
import { expect, it } from "vitest";
import { rememberFaultyDelta } from "../src/engine/faulty-delta.ts";
import { lint } from "../src/index.ts";
import { intent, run, say } from "../src/samples.ts";

const TYPE = '"type":"TEXT_MESSAGE_CONTENT"';
const event = (delta) => ({ type: "TEXT_MESSAGE_CONTENT", messageId: "m1", delta });

it("reads a frame that differs from an earlier one in its delta alone", () => {
  const frame = (json) => `{"type": "TEXT_MESSAGE_CONTENT", "message_id": "m1", "delta": ${json}}`;
  const earlier = rememberFaultyDelta(frame('"a \\"b\\""'), event('a "b"'), []);
  expect(earlier.match(frame('"\\u65e5\\n"'))).toEqual(event("日\n"));
  expect(earlier.match(frame('""'))).toEqual(event(""));
  for (const json of ['"', '"a","b":"c"', '"a\\"', '"\t"', "null"])
    expect(earlier.match(frame(json))).toBeUndefined();
});

/** `@` stands for the inside of a string. */
const FORMS = [
  '{"type": "TEXT_MESSAGE_CONTENT", "messageId": "m1", "delta": "@"}',
  `{"delta":"@",${TYPE},"messageId":"m1","rawEvent":null}`,
  `{${TYPE},"messageId":"m2","delta":"@","x":1}`,
  `{${TYPE},"timestamp":null,"rawEvent":null,"message_id":"m1","delta":"@"}`,
  `{${TYPE},"messageId":"m1","delta":"@","timestamp":1.5,"trace":1}`,
  `{${TYPE},"messageId":"m1","delta":"@","metadata":{"plain":1},"x":1}`,
  `{${TYPE},"messageId":"m1","delta":"@","delta":"$5 ","x":1}`,
  `{${TYPE},"messageId":"m1","inner":{"delta":"@"},"delta":""}`,
  `{${TYPE},"messageId":"m1","inner":{"delta":"@"},"delta":0}`,
  `{${TYPE},"messageId":"m1","delta":"@","timestamp":NaN}`,
  `{"type":"TextMessageContent","messageId":"m1","delta":"@"}`,
  `data: {${TYPE},"messageId":"m1","delta":"@"}`,
];
const INSIDES = ["", " word", " $12", "\\u00245", "\\ufffd", "\\", '"', '","x":"', "\t", "\\n9%"];

it("finds the same as when every frame is parsed", async () => {
  const [start, , end] = say("");
  const findings = (frames) =>
    lint(run(intent, start, frames, end).capture).findings.map(({ excerpt, ...rest }) => rest);
  const stretch = fc.tuple(fc.constantFrom(...FORMS), fc.array(fc.constantFrom(...INSIDES)));
  await fc.assert(
    fc.property(fc.array(stretch, { minLength: 1, maxLength: 3 }), (stretches) => {
      const frames = stretches.flatMap(([form, insides]) =>
        insides.map((inside) => form.split("@").join(inside)),
      );
      // With a tail of its own, no frame is like another.
      const unlike = frames.map((frame, index) => `${frame}${" ".repeat(index + 1)}\t`);
      expect(findings(frames)).toEqual(findings(unlike));
    }),
    { seed: 29, numRuns: 500 },
  );
});
