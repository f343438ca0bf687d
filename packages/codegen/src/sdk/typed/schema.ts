import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Files, jsonFile, ROOT } from "../../files.ts";

/** The keywords that decide a type in Go or Java. The validators enforce the others. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  const?: string;
  enum?: string[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema;
}

const PAYLOADS = ["intent", "widget", "basis", "run-result", "approval", "decision"];

/** The definitions of all payloads, by name. */
export function definitions(mode: "emit" | "read"): Record<string, Schema> {
  const folder = join(ROOT, "packages/contract/generated/schema", mode);
  const read = (name: string): object =>
    JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8")).$defs;
  return Object.assign({}, ...PAYLOADS.map(read));
}

/** One self-contained document for each mode, so that a validator has nothing to fetch. */
export function embeddedSchemas(folder: string): Files {
  const $schema = "https://json-schema.org/draft/2020-12/schema";
  return {
    [`${folder}/emit.json`]: jsonFile({ $schema, $defs: definitions("emit") }),
    [`${folder}/read.json`]: jsonFile({ $schema, $defs: definitions("read") }),
  };
}

/** A description as one line with no control or invisible characters, for a comment. */
export const oneLine = (text = ""): string => text.replace(/[\s\p{C}]+/gu, " ").trim();

export const upperFirst = (name: string): string =>
  name.replace(/^./, (first) => first.toUpperCase());
