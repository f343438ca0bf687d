import * as upstream from "@ag-ui/core/schemas";
import { z } from "zod";
import { schemaRewriter } from "./derive.ts";

type Upstream = typeof upstream;
type Definitions = {
  [Key in keyof Upstream as Key extends `${infer Name}Schema`
    ? Name
    : never]: Upstream[Key] extends {
    shape: unknown;
  }
    ? z.ZodObject
    : z.ZodType;
};

// Names from before 1.0 are exported as aliases; the specification's own name wins.
const ALIAS = /InputContent|InputPart/;
const names = new Map<unknown, string>();
for (const [key, schema] of Object.entries(upstream)) {
  if (key.endsWith("Schema") && !ALIAS.test(key)) names.set(schema, key.slice(0, -"Schema".length));
}

const notNull = z
  .unknown()
  .refine((value) => value !== null)
  .meta({ not: { type: "null" } });
// Upstream's pattern for a JSON Pointer overflows the stack on a long one. These two patterns together
// accept the same strings.
const BAD_ESCAPE = /~([^01]|$)/;
const jsonPointer = z
  .string()
  .regex(/^(\/|$)/)
  .refine((pointer) => !BAD_ESCAPE.test(pointer))
  .meta({
    description:
      "A JSON Pointer such as /rows/0, in which a key's ~ is written ~0 and its / is written ~1.",
    not: { type: "string", pattern: BAD_ESCAPE.source },
  });
const present = z.unknown().refine((value) => value !== undefined);

/** Upstream's zod is looser than its specification, and partly opaque to `z.toJSONSchema`. */
function toSpecification(rebuilt: z.ZodType, original: z.ZodType): z.ZodType {
  // Upstream marks patch operations as open, because RFC 6902 has readers ignore other members.
  if (rebuilt instanceof z.ZodObject && !original.meta()?.specOpen) {
    return z.strictObject(rebuilt.shape);
  }
  if (original === upstream.JsonPointerSchema) return jsonPointer;
  if (rebuilt instanceof z.ZodCustom) return z.record(z.string(), z.unknown());
  if (rebuilt instanceof z.ZodAny) return rebuilt.safeParse(null).success ? present : notNull;
  // The request's `state` has a transform that accepts null, which the specification refuses.
  return rebuilt instanceof z.ZodPipe ? notNull : rebuilt;
}

const strictCopy = schemaRewriter((rebuilt, original) => {
  const id = names.get(original);
  const schema = toSpecification(rebuilt, original);
  return id ? schema.meta({ id }) : schema;
});

/** AG-UI's definitions under their specification names, refusing unknown keys as the specification does. */
export const agUi = Object.fromEntries(
  [...names].map(([schema, name]) => [name, strictCopy(schema as z.ZodType)]),
) as Definitions;
