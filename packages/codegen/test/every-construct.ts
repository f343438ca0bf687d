// A payload with each zod construct that the generators take, and values that use them all.
import { z } from "zod";
import { UnitId } from "../../contract/src/schemas/ids.ts";
import { definePayload } from "../../contract/src/schemas/payload.ts";
import { tolerant } from "../../contract/src/schemas/tolerant.ts";
import { CalendarDate, Scalar } from "../../contract/src/schemas/values.ts";

// These are generated beside the contract's own types, so their ids have a prefix.
const Point = z.strictObject({ x: z.number(), unit: UnitId.optional() }).meta({ id: "TestPoint" });
const Dot = z.strictObject({ kind: z.literal("dot"), size: z.int() }).meta({ id: "TestDot" });
const Mark = z
  .discriminatedUnion("kind", [Dot, z.strictObject({ kind: z.literal("text"), text: z.string() })])
  .meta({ id: "TestMark", description: 'Text that looks like code: """ */ \\u000a `x` \\' });
const Tree = z
  .strictObject({
    label: z.string(),
    get children() {
      return z.array(Tree).optional();
    },
  })
  .meta({ id: "TestTree" });

const point = { x: 1.5 };
const dot = { kind: "dot", size: 1 };

/** Each construct by the key of its field, with its valid values. */
const CONSTRUCTS = {
  valueOrList: [z.union([Point, z.array(Point)]), point, [point]],
  untagged: [z.union([Point, z.strictObject({ y: z.int() })]), point, { y: 1 }],
  marks: [z.array(Mark), [dot, { kind: "text", text: "a" }]],
  inlineTagged: [
    z.discriminatedUnion("kind", [Dot, z.strictObject({ kind: z.literal("none") })]).nullable(),
    dot,
    { kind: "none" },
  ],
  taggedByEnum: [
    z.discriminatedUnion("type", [
      z.strictObject({ type: z.enum(["bar", "line"]), stack: z.boolean() }),
      z.strictObject({ type: z.literal("pie") }),
    ]),
    { type: "line", stack: true },
    { type: "pie" },
  ],
  pair: [z.tuple([z.string(), Point.nullable()]), ["a", point]],
  shortTuple: [z.tuple([z.int(), z.string().optional()]), [1], [1, "a"]],
  longTuple: [z.tuple([z.string()], Point), ["a", point, point]],
  points: [
    z.array(z.union([z.number().nullable(), z.tuple([z.string(), z.number().nullable()])])),
    [1, null, ["a", null]],
  ],
  defaults: [
    z.strictObject({ on: z.boolean().default(true), at: Point.default(point) }),
    {},
    { on: false, at: point },
  ],
  inline: [
    z.strictObject({ inner: z.strictObject({ text: z.string() }) }),
    { inner: { text: "" } },
  ],
  scalars: [
    z.strictObject({
      a: Scalar.describe("A."),
      b: Scalar.describe("B.").describe("C.").optional(),
    }),
    { a: null },
    { a: 1, b: null },
  ],
  byName: [z.record(z.string(), Point.nullable()), { a: point, b: null }],
  counts: [z.record(z.string(), z.array(z.int().min(0))), { a: [1] }],
  catchall: [z.object({ x: z.int() }).catchall(Point), { x: 1, other: point }],
  open: [z.object({ x: z.int() }), { x: 1, other: [null] }],
  nulls: [
    z.strictObject({
      text: z.string().min(1).nullable(),
      items: z.array(z.int().nullable()).nullable(),
      nothing: z.null(),
      maybeText: z.string().nullish(),
      maybePoint: Point.nullish(),
    }),
    { text: null, items: null, nothing: null },
    { text: "a", items: [1, null], nothing: null, maybeText: null, maybePoint: point },
  ],
  freeForm: [
    z.strictObject({ json: z.json(), unknown: z.unknown(), maybe: z.json().optional() }),
    { json: { a: [1, null] }, unknown: null },
  ],
  position: [z.enum(["top-left", "topLeft", "3d", "", "class", "日本"]), "top-left", "", "日本"],
  level: [z.enum({ low: 1, high: 2 }), 2],
  literals: [
    z.strictObject({
      text: z.literal("a`b"),
      empty: z.literal(""),
      maybe: z.literal("x").optional(),
      zero: z.literal(0),
      yes: z.literal(true),
      mixed: z.literal([0.5, 2, "x", null]),
    }),
    { text: "a`b", empty: "", zero: 0, yes: true, mixed: 2 },
  ],
  tree: [Tree, { label: "a", children: [{ label: "b", children: [] }] }],
  frozen: [z.array(Point).max(1).readonly(), [point]],
  bounds: [z.tuple([z.number().gt(0).lt(2), z.string().min(1).max(1)]), [1, "📊"]],
  to: [
    z.strictObject({ day: CalendarDate.nullable(), mail: z.email() }),
    { day: null, mail: "a@example.com" },
  ],
  code: [
    z
      .string()
      .regex(/^[\w.]\d$/)
      .describe("A {code}."),
    "a1",
  ],
};

const ODD_KEYS = [
  ..."class from func type default list json copy extra members toString hashCode".split(" "),
  ..."id _id ID $ref a-b aB a_b 3d - a,b 日本 modelConfig MarshalJSON".split(" "),
  ...["", "a b", 'a"`\\b'],
];
const oddKeys = (value) => Object.fromEntries(ODD_KEYS.map((key, index) => [key, value(index)]));

const fields = Object.entries(CONSTRUCTS);

const PAYLOADS = [
  definePayload({
    name: "mi.every_construct",
    description: "Each construct.",
    owner: "agent",
    schema: z.strictObject(
      Object.fromEntries(fields.map(([key, [type]]) => [key, type.optional()])),
    ),
    examples: fields.flatMap(([key, [, ...values]]) => values.map((value) => ({ [key]: value }))),
  }),
  definePayload({
    name: "mi.odd_keys",
    description: "Keys that are keywords, or no identifiers.",
    owner: "agent",
    schema: z.strictObject(oddKeys(() => z.int())),
    examples: [oddKeys((index) => index)],
  }),
  definePayload({
    name: "mi.no_fields",
    description: "As it is when it has just been added.",
    owner: "agent",
    schema: z.strictObject({}),
    examples: [{}],
  }),
];

export const CONSTRUCT_DOCUMENTS = PAYLOADS.map(({ name, fileName, schema, examples }) => ({
  fileName,
  payloadName: name,
  emit: schema,
  read: tolerant(schema),
  examples,
}));
