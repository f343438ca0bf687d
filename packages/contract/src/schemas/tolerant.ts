import { z } from "zod";
import { schemaRewriter } from "./derive.ts";

const readForms = new Map<z.ZodType, () => z.ZodType>();

/** Sets the read form of `emit`, for where accepting unknown keys and ids is not tolerant enough. */
export function readAs<Schema extends z.ZodType>(emit: Schema, read: () => z.ZodType): Schema {
  readForms.set(emit, read);
  return emit;
}

/** Lets an object have unknown keys. A `.catchall()` already does, and its values stay checked. */
function withUnknownKeys(object: z.ZodObject): z.ZodObject {
  const { catchall } = object.def;
  return catchall && !(catchall instanceof z.ZodNever) ? object : z.looseObject(object.shape);
}

/** Any value of the listed values' type, which is the type that an SDK holds them in. */
function anyValueLike(listed: (string | number)[]): z.ZodType {
  if (listed.every((value) => typeof value === "string")) return z.string();
  if (listed.every(Number.isSafeInteger)) return z.int();
  return listed.every(Number.isFinite) ? z.number() : z.union([z.string(), z.number()]);
}

function hasLiteralTag(option: z.core.$ZodType, tag: string): boolean {
  if (option instanceof z.ZodUnion) return option.options.every((each) => hasLiteralTag(each, tag));
  return option instanceof z.ZodObject && option.shape[tag] instanceof z.ZodLiteral;
}

/** The read form of an emit schema: objects accept unknown keys, and enums unlisted values. */
export const tolerant: (emit: z.ZodType) => z.ZodType = schemaRewriter((rebuilt, original) => {
  const own = readForms.get(original);
  if (own) return own();
  if (rebuilt instanceof z.ZodObject) return withUnknownKeys(rebuilt);
  if (rebuilt instanceof z.ZodEnum) return anyValueLike(rebuilt.options);
  // A tag that was an enum now takes any string, so it no longer picks one option.
  if (
    rebuilt instanceof z.ZodDiscriminatedUnion &&
    !hasLiteralTag(original, rebuilt.def.discriminator)
  )
    return z.union(rebuilt.options);
  return rebuilt;
});
