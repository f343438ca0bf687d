import { PAYLOADS } from "@mi-wire/contract/schemas";
import { z } from "zod";
import { expectEqual, Mismatch } from "../../match.ts";
import type { Role } from "../../role.ts";
import { vectorFields } from "../../vector.ts";

const MODES = ["emit", "read"] as const;

/** The documents that travel inside a payload, or in another event than CUSTOM. */
const OTHER_SCHEMAS = ["basis", "run-result", "approval", "approval-record", "decision"];

const Refusal = z.strictObject({
  rule: z
    .enum(["mi/invalid-payload", "mi/unknown-id"])
    .describe("The lint rule that the document breaks."),
  pointer: z
    .string()
    .regex(/^(\/.*)?$/)
    .describe("The JSON Pointer of the key or value at fault."),
  orParent: z
    .literal(true)
    .optional()
    .describe("The key is missing, unknown or a union's tag, so its object may be named instead."),
});

const Verdict = z
  .union([z.literal("accepted"), Refusal])
  .meta({ id: "PayloadVerdict", description: "Accepted without loss, or refused at one place." });
type Verdict = z.infer<typeof Verdict>;

const PayloadVector = z.strictObject({
  ...vectorFields("payload"),
  schema: z
    .enum([...PAYLOADS.map(({ fileName }) => fileName), ...OTHER_SCHEMAS])
    .describe("The payload schema that applies."),
  document: z
    .union([z.record(z.string(), z.unknown()), z.string()])
    .describe("An object, or JSON text where the spelling matters or the value is no object."),
  expect: z
    .strictObject({
      emit: Verdict.describe("The verdict of a strict writer."),
      read: Verdict.describe("The verdict of a tolerant reader."),
    })
    .describe("One verdict for each form of the schema."),
});
export type PayloadVector = z.infer<typeof PayloadVector>;

export interface ValidateInput {
  schema: PayloadVector["schema"];
  mode: (typeof MODES)[number];
  /** Text, so that no parser on the way turns 1.0 into 1 or rounds a large integer. */
  json: string;
}

const ValidateResult = z.discriminatedUnion("valid", [
  z.object({ valid: z.literal(true), json: z.string() }),
  z.object({ valid: z.literal(false), pointers: z.array(z.string()) }),
]);
export type ValidateResult = z.infer<typeof ValidateResult>;

function decoded(json: string, subject: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Mismatch(`${subject} is not JSON: ${json}`);
  }
}

function check({ mode, json }: ValidateInput, result: ValidateResult, verdict: Verdict): void {
  if (verdict === "accepted") {
    if (!result.valid) {
      const places = JSON.stringify(result.pointers);
      throw new Mismatch(`The ${mode} schema must accept this, and refused it at ${places}.`);
    }
    const subject = `The document, encoded again in ${mode} mode,`;
    expectEqual(subject, decoded(result.json, subject), decoded(json, "The vector's document"));
    return;
  }
  const { rule, pointer, orParent } = verdict;
  const duty = `The ${mode} schema must refuse this at ${JSON.stringify(pointer)} (${rule})`;
  if (result.valid) throw new Mismatch(`${duty}, and accepted it.`);
  const allowed = orParent ? [pointer, pointer.slice(0, pointer.lastIndexOf("/"))] : [pointer];
  if (!result.pointers.some((found) => allowed.includes(found)))
    throw new Mismatch(`${duty}, and refused it at ${JSON.stringify(result.pointers)}.`);
}

export const role: Role<PayloadVector> = {
  schema: PayloadVector,
  open: (ask) => ({
    async judge({ schema, document, expect }) {
      const json = typeof document === "string" ? document : JSON.stringify(document);
      for (const mode of MODES) {
        const input: ValidateInput = { schema, mode, json };
        check(input, await ask("validate", input, ValidateResult), expect[mode]);
      }
    },
  }),
};
