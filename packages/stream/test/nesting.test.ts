import * as fc from "fast-check";
import { expect, it } from "vitest";
import { LIMITS, LimitError } from "../src/limits.ts";
import { checkNesting } from "../src/run/nesting.ts";

it.each([
  ["[", "]", 1],
  ['{"a":', "}", 1],
  ['{"]}\\"":', "}", 1],
  ['[{},{"a":', "}]", 2],
  ["[[], ", "]", 1],
])("finds the limit in %s", (open, close, levels) => {
  const nest = (count) => `\n${open.repeat(count)}1${close.repeat(count)}`;
  expect(() => checkNesting(nest(LIMITS.nesting / levels - 1), 3)).not.toThrow();
  expect(() => checkNesting(nest(LIMITS.nesting / levels + 1), 3)).toThrow(LimitError);
});

it.each([
  "[".repeat(LIMITS.nesting) + "]".repeat(LIMITS.nesting),
  JSON.stringify({ delta: "[{".repeat(1000) }),
  JSON.stringify(Array(1000).fill({ a: [1] })),
])("accepts sample %#", (text) => expect(() => checkNesting(text, 1)).not.toThrow());

it("refuses just the values that are deeper than the limit, however they are spelled", async () => {
  const wrap = fc.constantFrom(
    (inner) => [inner],
    (inner) => [[], inner],
    (inner) => [{}, { a: inner }],
    (inner) => ({ "},": inner }),
    (inner) => ({ a: "],[", b: inner }),
  );
  const depthOf = (value) =>
    typeof value === "object" ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;
  const wraps = fc.array(wrap, { minLength: 190, maxLength: 240 });
  const verdicts = new Set();
  const property = fc.property(wraps, fc.boolean(), (layers, isSpaced) => {
    const value = layers.reduce((inner, layer) => layer(inner), 1);
    const text = JSON.stringify(value).replaceAll(",", isSpaced ? ", " : ",");
    const isTooDeep = depthOf(value) > LIMITS.nesting;
    verdicts.add(isTooDeep);
    if (isTooDeep) expect(() => checkNesting(text)).toThrow(LimitError);
    else expect(() => checkNesting(text)).not.toThrow();
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(verdicts.size).toBe(2);
});
