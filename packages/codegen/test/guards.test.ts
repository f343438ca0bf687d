import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { describeFault } from "../../contract/src/fault.ts";
import * as combinators from "../../contract/src/guards/combinators.ts";
import { findFaults } from "../../contract/src/guards/find-faults.ts";
import { dropNullsAndUnknownVariants } from "../../contract/src/guards/tolerant-reading.ts";
import { tolerant } from "../../contract/src/schemas/tolerant.ts";
import { Scalar } from "../../contract/src/schemas/values.ts";
import { GuardCompiler } from "../src/guards/compile-guards.ts";

function guardOf(schema) {
  const root = z.strictObject({ field: schema }).meta({ id: "Root" });
  const { $defs } = z.toJSONSchema(root, { io: "input" });
  const compiler = new GuardCompiler($defs, { withExpectations: true });
  const name = compiler.define("Root");
  const code = compiler.declarations().replace(/: (Guard|any)\b/g, "");
  const load = new Function(...Object.keys(combinators), `${code}; return ${name};`);
  return load(...Object.values(combinators));
}

const Point = z.strictObject({ x: z.number(), label: z.string().optional() }).meta({ id: "Point" });
const Mark = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("dot"), at: Point.optional() }),
  z.strictObject({ kind: z.literal("text"), label: z.string() }),
]);
const Tree = z.lazy(() => z.strictObject({ x: z.number(), children: z.array(Tree).optional() }));
const point = { x: 1 };

// Each has a valid sample. The property test changes one part of it at a time.
const CASES = {
  "a union of a value and a list": [z.union([Point, z.array(Point)]), [point]],
  "a union of objects with no tag": [z.union([Point, z.strictObject({ y: z.int() })]), point],
  "a tagged union": [z.array(Mark), [{ kind: "dot", at: point }]],
  "a tagged union that overlaps its fallback": [
    z.union([z.strictObject({ kind: z.literal("a"), x: z.int() }), z.object({ kind: z.string() })]),
    { kind: "a", x: 1 },
  ],
  "a tuple": [z.tuple([z.string(), Point.nullable()]), ["a", point]],
  "a tuple with a rest": [z.tuple([z.string()], Point), ["a", point, point]],
  "a default": [z.strictObject({ x: z.boolean().default(true) }), { x: false }],
  "a record": [z.record(z.string(), Point), { a: point }],
  "typed other keys": [z.object({ x: z.number() }).catchall(z.string()), { x: 1, y: "a" }],
  "a nullable enum": [z.enum(["a", "b"]).nullable(), "a"],
  "literals that are no strings": [z.array(z.literal([1, true, null])), [1]],
  "free-form JSON": [z.strictObject({ x: z.json() }), { x: { a: [1, null] } }],
  "a recursive definition": [Tree, { x: 1, children: [point] }],
  "a reused definition": [
    z.strictObject({ x: Scalar.describe("X."), y: Scalar }),
    { x: 1, y: "a" },
  ],
  bounds: [
    z.tuple([z.number().gt(0).lt(2), z.array(z.string().min(2).max(2)).max(1)]),
    [1, ["ab"]],
  ],
};

const PARTS = [null, true, 0, 1, 1.5, 2, "", "a", "ab", "abc", "📊", "dot", "text", [], {}, point];

/** The value with one part replaced, added or removed. */
function edits(value) {
  const replaced = fc.constantFrom(...PARTS);
  if (typeof value !== "object" || value === null) return replaced;
  const entries = Object.entries(value);
  const rebuild = (changed) =>
    Array.isArray(value) ? changed.map(([, member]) => member) : Object.fromEntries(changed);
  return fc.oneof(
    replaced,
    fc.tuple(fc.constantFrom("y", "label"), replaced).map((entry) => rebuild([...entries, entry])),
    ...entries.flatMap(([key, member], index) => [
      fc.constant(rebuild(entries.toSpliced(index, 1))),
      edits(member).map((edited) => rebuild(entries.with(index, [key, edited]))),
    ]),
  );
}

describe.each([
  ["emit", (schema) => schema],
  ["read", tolerant],
])("the %s guard agrees with zod", (_, formOf) => {
  it.each(Object.entries(CASES))("on %s", async (_, [emitSchema, sample]) => {
    const schema = formOf(emitSchema);
    const guard = guardOf(schema);
    const verdicts = new Set();
    expect(guard({ field: sample })).toBe(true);
    const property = fc.property(edits(sample), (field) => {
      const isValid = schema.safeParse(field).success;
      verdicts.add(isValid);
      expect(guard({ field })).toBe(isValid);
      expect(findFaults(guard, { field }).length === 0).toBe(isValid);
    });
    await fc.assert(property, { seed: 13, numRuns: 400 });
    expect(verdicts.size).toBe(2);
  });
});

it.each([
  ["a tuple", z.tuple([Point]), [{ x: 1, newer: 1 }]],
  ["a record", z.record(z.string(), Point), { a: { x: 1, newer: 1 } }],
  ["a nullable value", Point.nullable(), { x: 1, newer: 1 }],
  ["a recursive definition", Tree, { x: 1, children: [{ x: 1, newer: 1 }] }],
])("lets a reader accept a new field inside %s", (_, schema, field) => {
  expect([guardOf(schema)({ field }), guardOf(tolerant(schema))({ field })]).toEqual([false, true]);
});

it.each([
  [z.union([Point, z.array(Point)]), [{}], "$.field[0].x is missing."],
  [z.union([Point, z.array(Point)]), 1, "$.field must be an object or a list."],
  [z.tuple([z.string(), z.int()]), ["a", "b"], "$.field[1] must be an integer."],
  [z.tuple([z.string()]), ["a", "b"], "$.field must be a list of at most 1."],
])("names the place of a fault: %#", (schema, field, sentence) => {
  expect(findFaults(guardOf(schema), { field }).map(describeFault)).toEqual([sentence]);
});

it.each([
  [
    "keeps a null that is allowed",
    z.object({ x: z.int().nullish(), y: z.int().optional() }),
    { x: null, y: null },
    { x: null },
  ],
  ["reaches into a union", z.union([z.string(), Point]), { x: 1, label: null }, point],
  [
    "keeps a tuple's positions",
    z.tuple([Mark], Mark),
    [{ kind: "new" }, { kind: "dot", at: null }],
    [{ kind: "new" }, { kind: "dot" }],
  ],
])("tolerant reading %s", (_, schema, field, expected) => {
  const cleaned = dropNullsAndUnknownVariants(guardOf(tolerant(schema)), { field });
  expect(cleaned).toStrictEqual({ field: expected });
});

it.each([
  [z.number().multipleOf(5), /Root\.field: .*"multipleOf"/],
  [z.array(z.string().regex(/a/)), /Root\.field\[\]: a pattern needs a description/],
  [z.url(), /Root\.field: the format "uri" has no pattern/],
  [z.record(z.enum(["a"]), z.int()), /Root\.field: its keys are restricted/],
  [z.xor([z.number(), z.int()]), /Root\.field: its options may overlap/],
])("names the field that it cannot check: %#", (schema, message) => {
  expect(() => guardOf(schema)).toThrow(message);
});
