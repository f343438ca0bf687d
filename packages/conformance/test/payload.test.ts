import { join } from "node:path";
import * as guards from "@mi-wire/contract/guards";
import { expect, test } from "vitest";
import { loadVectors, runVectors } from "../src/index.ts";
import { validate } from "../src/roles/payload/own.ts";

const vectors = loadVectors([join(import.meta.dirname, "../../../vectors/payload")]);

async function notPassed(validate) {
  const { outcomes } = await runVectors({ vectors, adapter: { roles: ["payload"], validate } });
  return outcomes
    .filter(({ status }) => status !== "passed")
    .map(({ id }) => id.replace("payload/", ""));
}

const mapped = (json, change) => JSON.stringify(JSON.parse(json), change);
const decoding = (change) => (input) => validate({ ...input, json: mapped(input.json, change) });
const encoding = (change) => async (input) => {
  const result = await validate(input);
  return result.valid ? { ...result, json: mapped(result.json, change) } : result;
};
const pointing = (change) => async (input) => {
  const result = await validate(input);
  return result.valid ? result : { ...result, pointers: result.pointers.map(change) };
};

test("our schemas pass every vector", async () => {
  expect(await notPassed(validate)).toEqual([]);
});

test.each(vectors)("the generated guards agree on $id", (vector) => {
  const { schema, document } = vector;
  const name = schema.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
  const value = typeof document === "string" ? JSON.parse(document) : document;
  const { [`is${name}`]: isEmit, [`isRead${name}`]: isRead } = guards;
  expect({ emit: isEmit(value), read: isRead(value) }).toEqual({
    emit: vector.expect.emit === "accepted",
    read: vector.expect.read === "accepted",
  });
});

test("the parent's pointer passes only where a key or a tag is at fault", async () => {
  const failed = await notPassed(pointing((pointer) => pointer.replace(/\/[^/]*$/, "")));
  expect(failed).toContain("basis/negative-count");
  expect(failed).not.toContain("basis/missing-count");
  expect(failed).not.toContain("widget/unknown-phase");
});

test.each([
  [
    "reads strictly",
    (input) => validate({ ...input, mode: "emit" }),
    ["basis/unregistered-unit", "widget/unknown-chart-type"],
  ],
  [
    "writes tolerantly",
    (input) => validate({ ...input, mode: "read" }),
    ["intent/unregistered", "widget/data-in-spec"],
  ],
  [
    "drops unknown fields",
    encoding((key, value) => (key === "x_extra" ? undefined : value)),
    ["intent/unknown-key", "widget/unknown-column-key"],
  ],
  ["drops null cells", encoding((_, value) => value ?? undefined), ["widget/null-cell-kept"]],
  [
    "omits zero and false",
    encoding((_, value) => (value === 0 || value === false ? undefined : value)),
    ["basis/zero-count-kept", "decision/rejection-kept"],
  ],
  [
    "writes instants in UTC",
    encoding((key, value) => (key === "asOf" ? new Date(value).toISOString() : value)),
    ["dates/offset-kept", "dates/nanoseconds-kept"],
  ],
  [
    "coerces counts",
    decoding((key, value) => (key === "count" ? Number(value) : value)),
    ["numbers/boolean-count", "numbers/string-count"],
  ],
  [
    "lets a pattern match ahead of a last line feed",
    decoding((key, value) => (key === "currency" || key === "from" ? value.trimEnd() : value)),
    ["text/currency-with-newline", "dates/trailing-newline"],
  ],
  [
    "takes 1.0 for a float",
    (input) =>
      /"count":\d+\./.test(input.json)
        ? { valid: false, pointers: ["/records/count"] }
        : validate(input),
    ["numbers/integer-with-zero-fraction"],
  ],
  [
    "does not escape pointers",
    pointing((pointer) => pointer.replace("~1", "/")),
    ["widget/nested-cell"],
  ],
  ["answers with broken JSON", () => ({ valid: true, json: "{" }), ["basis/empty"]],
])("a validator that %s is caught", async (_, broken, ids) => {
  expect(await notPassed(broken)).toEqual(expect.arrayContaining(ids));
});
