import { posix } from "node:path";
import { asText, code, table } from "@mi-wire/codegen/markdown";
import { blocks } from "../markdown.ts";

/** The keywords that the payloads' JSON Schemas use. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  minItems?: number;
}

const literal = (value: unknown): string => code(JSON.stringify(value));

function typeOf(schema: Schema): string {
  const { $ref, items, additionalProperties: values, properties } = schema;
  const name = $ref && posix.basename($ref);
  if (name) return `[${name}](#${name.toLowerCase()})`;
  if ("const" in schema) return literal(schema.const);
  const choices = schema.enum?.map(literal) ?? (schema.oneOf ?? schema.anyOf)?.map(typeOf);
  if (choices) return choices.join(" or ");
  const nonEmpty = schema.minLength || schema.minItems ? "non-empty " : "";
  if (items) return `${nonEmpty}list of ${typeOf(items)}`;
  if (!properties && typeof values === "object") return `map of ${typeOf(values)}`;
  const { minimum = Number.MIN_SAFE_INTEGER, maximum = Number.MAX_SAFE_INTEGER } = schema;
  return [
    nonEmpty + [schema.type ?? "any"].flat().join(" or "),
    ...(minimum > Number.MIN_SAFE_INTEGER ? [`≥ ${minimum}`] : []),
    ...(maximum < Number.MAX_SAFE_INTEGER ? [`≤ ${maximum}`] : []),
  ].join(", ");
}

/** A named definition: a table of its fields, or else its type. */
export function definitionSection(name: string, schema: Schema): string {
  const rows = Object.entries(schema.properties ?? {}).map(([field, value]) => [
    code(field),
    typeOf(value) + (schema.required?.includes(field) ? "" : ", optional"),
    asText(value.description ?? ""),
  ]);
  return blocks(
    `### ${name}`,
    asText(schema.description ?? ""),
    rows.length > 0 ? table(["Field", "Type", "Meaning"], rows) : `Type: ${typeOf(schema)}`,
  );
}
