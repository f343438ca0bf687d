import { z } from "zod";
import { schemaRewriter } from "./derive.ts";

const readForms = new Map<z.ZodType, () => z.ZodType>();

/** Sets the read form of `emit`, for where accepting unknown keys and ids is not tolerant enough. */
export function readAs<Schema extends z.ZodType>(emit: Schema, read: () => z.ZodType): Schema {
  readForms.set(emit, read);
  return emit;
}

/** The read form of an emit schema: objects accept unknown keys, and enums any string. */
export const tolerant: (emit: z.ZodType) => z.ZodType = schemaRewriter((rebuilt, original) => {
  const own = readForms.get(original);
  if (own) return own();
  if (rebuilt instanceof z.ZodObject) return z.looseObject(rebuilt.shape);
  return rebuilt instanceof z.ZodEnum ? z.string() : rebuilt;
});
