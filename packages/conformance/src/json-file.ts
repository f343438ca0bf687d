import { readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { z } from "zod";
import { ConformanceError } from "./errors.ts";

export function readJson(path: string): unknown {
  try {
    return JSON.parse(legacyHookDecode(readFileSync(path)));
  } catch (cause) {
    throw new ConformanceError(`${path} cannot be read as JSON: ${(cause as Error).message}`, {
      cause,
    });
  }
}

export function parseAs<Value>(schema: z.ZodType<Value>, value: unknown, subject: string): Value {
  const parsed = schema.safeParse(value);
  if (!parsed.success) throw new ConformanceError(`${subject}:\n${z.prettifyError(parsed.error)}`);
  // The value itself, as zod's copy reorders keys.
  return value as Value;
}
