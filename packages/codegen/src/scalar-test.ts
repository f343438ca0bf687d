/** The part of JSON Schema that the contract's schemas use. */
export interface JsonSchema {
  $ref?: string;
  $defs?: Record<string, JsonSchema>;
  description?: string;
  type?: string | string[];
  const?: string;
  enum?: string[];
  not?: JsonSchema;
  oneOf?: JsonSchema[];
  anyOf?: JsonSchema[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: boolean | JsonSchema;
  items?: JsonSchema;
  minItems?: number;
  minLength?: number;
  pattern?: string;
  minimum?: number;
  maximum?: number;
}

interface Test {
  /** An expression. Empty when every value passes. */
  source: string;
  /** Completes "must be …". */
  expected: string;
}

// `format` always comes with the pattern that enforces it.
const UNDERSTOOD = new Set(
  "description format type const enum not minLength pattern minimum maximum".split(" "),
);

function numberTest({ type, minimum, maximum }: JsonSchema, value: string): Test {
  const isBound = (limit?: number): boolean =>
    limit !== undefined && Math.abs(limit) !== Number.MAX_SAFE_INTEGER;
  const parts = [`Number.${type === "integer" ? "isSafeInteger" : "isFinite"}(${value})`];
  let expected = type === "integer" ? "an integer" : "a finite number";
  if (isBound(minimum)) {
    parts.push(`${value} >= ${minimum}`);
    expected += ` from ${minimum}`;
  }
  if (isBound(maximum)) {
    parts.push(`${value} <= ${maximum}`);
    expected += ` up to ${maximum}`;
  }
  return { source: parts.join(" && "), expected };
}

/** A user is told what a pattern means, and is never shown the pattern. */
function inWords(schema: JsonSchema): string {
  if (!schema.description)
    throw new Error(`A pattern needs a description, as "A …": ${JSON.stringify(schema)}`);
  return schema.description.replace(/^A/, "a").replace(/\.$/, "");
}

/** Compiles a schema with no members or items. `hoist` names a constant for an expression. */
export function scalarTest(
  schema: JsonSchema,
  value: string,
  hoist: (source: string) => string,
): Test {
  const strange = Object.keys(schema).find((keyword) => !UNDERSTOOD.has(keyword));
  if (strange) throw new Error(`The guard generator does not know the keyword "${strange}".`);
  const { not, ...rest } = schema;
  const { type, pattern, minLength, description } = rest;
  if (not) {
    const kept = scalarTest(rest, value, hoist);
    const refused = scalarTest({ description, ...not }, value, hoist);
    const source = [kept.source, `!(${refused.source})`].filter(Boolean).join(" && ");
    const expected = not.pattern ? inWords(schema) : `${kept.expected} but ${refused.expected}`;
    return { source, expected };
  }
  if (Array.isArray(type)) {
    const tests = type.map((one) => scalarTest({ ...rest, type: one }, value, hoist));
    const source = tests.map((test) => test.source).join(" || ");
    return { source, expected: tests.map((test) => test.expected).join(" or ") };
  }
  const listed = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (listed) {
    const source = listed.map((option) => `${value} === ${JSON.stringify(option)}`).join(" || ");
    return { source, expected: listed.join(" or ") };
  }
  if (type === "number" || type === "integer") return numberTest(schema, value);
  if (type === "null") return { source: `${value} === null`, expected: "null" };
  if (type === undefined) return { source: "", expected: "anything" };
  const parts = [`typeof ${value} === "${type}"`];
  let expected = `a ${type}`;
  if (minLength) {
    parts.push(`${value}.length >= ${minLength}`);
    expected = "a string that is not empty";
  }
  if (pattern) {
    parts.push(`${hoist(String(new RegExp(pattern)))}.test(${value})`);
    expected = inWords(schema);
  }
  return { source: parts.join(" && "), expected };
}
