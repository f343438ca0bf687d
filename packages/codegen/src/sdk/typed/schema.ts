import type { Document } from "../../documents.ts";
import { type Files, jsonFile } from "../../files.ts";
import type { Definitions } from "../../guards/json-schema.ts";
import { toJsonSchema } from "../../wire-schema.ts";
import { nameInlineTypes } from "./name-inline-types.ts";

export type Mode = "emit" | "read";

/** The definitions of all documents, by name. Every type that an SDK declares is among them. */
export function definitions(documents: Document[], mode: Mode): Definitions {
  const declared = documents.map((document) => toJsonSchema(document[mode]).$defs);
  return nameInlineTypes(Object.assign({}, ...declared));
}

/** One self-contained document for each mode, so that a validator has nothing to fetch. */
export function embeddedSchemas(documents: Document[], folder: string): Files {
  const $schema = "https://json-schema.org/draft/2020-12/schema";
  return {
    [`${folder}/emit.json`]: jsonFile({ $schema, $defs: definitions(documents, "emit") }),
    [`${folder}/read.json`]: jsonFile({ $schema, $defs: definitions(documents, "read") }),
  };
}
