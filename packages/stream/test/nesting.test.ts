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
