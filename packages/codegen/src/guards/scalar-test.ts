import { type JsonSchema, refuse, refuseOtherKeywords } from "./json-schema.ts";

interface Test {
  /** An expression about `value`. */
  source: string;
  /** Completes "must be …". */
  expected: string;
}

const NUMBER_BOUNDS = [
  ["minimum", ">=", "from"],
  ["exclusiveMinimum", ">", "above"],
  ["maximum", "<=", "up to"],
  ["exclusiveMaximum", "<", "below"],
] as const;

const KEYWORDS = [
  ...["type", "not", "format", "pattern", "minLength", "maxLength"],
  ...NUMBER_BOUNDS.map(([keyword]) => keyword),
];

function numberTest(schema: JsonSchema): Test {
  const isInteger = schema.type === "integer";
  const conditions = [isInteger ? "Number.isSafeInteger(value)" : "Number.isFinite(value)"];
  let expected = isInteger ? "an integer" : "a finite number";
  for (const [keyword, operator, words] of NUMBER_BOUNDS) {
    const bound = schema[keyword];
    // Zod states the safe range on every integer, which `isSafeInteger` has already checked.
    if (bound === undefined || (isInteger && Math.abs(bound) === Number.MAX_SAFE_INTEGER)) continue;
    conditions.push(`value ${operator} ${bound}`);
    expected += ` ${words} ${bound}`;
  }
  return { source: conditions.join(" && "), expected };
}

function stringTest(schema: JsonSchema, place: string): Test {
  const { minLength = 0, maxLength, pattern, format } = schema;
  const conditions = ['typeof value === "string"'];
  const limits: string[] = [];
  if (minLength === 1) {
    conditions.push('value !== ""');
    limits.push("is not empty");
  } else if (minLength > 1) {
    // JSON Schema counts code points.
    conditions.push(`[...value].length >= ${minLength}`);
    limits.push(`has at least ${minLength} characters`);
  }
  if (maxLength !== undefined) {
    conditions.push(`[...value].length <= ${maxLength}`);
    limits.push(`has at most ${maxLength} characters`);
  }
  let expected = limits.length > 0 ? `a string that ${limits.join(" and ")}` : "a string";
  if (pattern) {
    conditions.push(`${new RegExp(pattern, "u")}.test(value)`);
    expected = describedPattern(schema, place);
  } else if (format)
    refuse(place, `the format "${format}" has no pattern. Use z.string().regex().`);
  return { source: conditions.join(" && "), expected };
}

/** A user is told what a pattern means, and is never shown the pattern. */
function describedPattern({ description, format }: JsonSchema, place: string): string {
  if (!description && format && format !== "regex") return `a string in the ${format} format`;
  if (!description) refuse(place, 'a pattern needs a description. Add .describe("A …").');
  return description.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase()).replace(/\.$/, "");
}

/** Compiles a schema that has no fields, items or listed values. */
export function scalarTest(schema: JsonSchema, place: string): Test {
  refuseOtherKeywords(schema, KEYWORDS, place);
  const { not, ...positive } = schema;
  const { type, description } = positive;
  if (not) {
    const allowed = scalarTest(positive, place);
    const refused = scalarTest({ description, ...not }, place);
    return {
      source: `(${allowed.source}) && !(${refused.source})`,
      expected: not.pattern ? refused.expected : `${allowed.expected} but ${refused.expected}`,
    };
  }
  if (Array.isArray(type)) {
    const tests = type.map((oneType) => scalarTest({ ...positive, type: oneType }, place));
    return {
      source: tests.map(({ source }) => source).join(" || "),
      expected: tests.map(({ expected }) => expected).join(" or "),
    };
  }
  switch (type) {
    case "string":
      return stringTest(schema, place);
    case "number":
    case "integer":
      return numberTest(schema);
    case "boolean":
      return { source: 'typeof value === "boolean"', expected: "a boolean" };
    case "null":
      return { source: "value === null", expected: "null" };
    case undefined:
      return { source: "true", expected: "anything" };
    default:
      return refuse(place, `"${type}" is one of several types. Use z.union().`);
  }
}
