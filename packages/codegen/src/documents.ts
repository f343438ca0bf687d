import { emit, PAYLOADS, read } from "@mi-wire/contract/schemas";
import type { z } from "zod";

/** A payload, or another value that has a schema and vectors of its own, such as an approval. */
export interface Document {
  /** Its name in vectors and in the schema folders, such as `run-result`. */
  fileName: string;
  /** The name of the CUSTOM event that carries it, such as `mi.intent`. */
  payloadName?: string;
  emit: z.ZodType;
  read: z.ZodType;
}

// Whole events and requests are AG-UI's, so the SDKs leave them to AG-UI's own libraries.
const ENVELOPES = ["event", "request", "agUiEvent", "agUiRequest"];

export const kebabCase = (name: string): string =>
  name.replace(/[A-Z]/g, (upper) => `-${upper.toLowerCase()}`);

/** Everything that has a model in each SDK. */
export const DOCUMENTS: Document[] = (Object.keys(emit) as (keyof typeof emit)[])
  .filter((key) => !ENVELOPES.includes(key))
  .map((key) => {
    const payload = PAYLOADS.find((declared) => declared.key === key);
    const fileName = payload?.fileName ?? kebabCase(key);
    return { fileName, payloadName: payload?.name, emit: emit[key], read: read[key] };
  });
