import { emit, PAYLOADS, type Payload } from "@mi-wire/contract/schemas";
import { z } from "zod";
import type { Definitions, JsonSchema } from "./guards/json-schema.ts";
import { asText, code, page, table } from "./markdown.ts";

const definitionName = (reference: string): string => reference.slice("#/$defs/".length);

function typeInWords(schema: JsonSchema): string {
  const options = schema.oneOf ?? schema.anyOf;
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (schema.$ref) return definitionName(schema.$ref);
  if (options) return options.map(typeInWords).join(" or ");
  if (values) return values.map((value) => JSON.stringify(value)).join(" or ");
  if (schema.prefixItems) return `[${schema.prefixItems.map(typeInWords).join(", ")}]`;
  if (schema.items) return `list of ${typeInWords(schema.items)}`;
  return [schema.type ?? "any JSON"].flat().join(" or ");
}

/** One table for an object, and one for each option of a union. */
function fieldTables(schema: JsonSchema, definitions: Definitions): string[] {
  if (schema.$ref)
    return fieldTables(definitions[definitionName(schema.$ref)] as JsonSchema, definitions);
  const options = schema.oneOf ?? schema.anyOf;
  if (options) return options.flatMap((option) => fieldTables(option, definitions));
  const rows = Object.entries(schema.properties ?? {}).map(([name, field]) => [
    asText(name),
    asText(typeInWords(field)),
    schema.required?.includes(name) ? "Yes" : "No",
    asText(field.description ?? ""),
  ]);
  return rows.length > 0 ? [table(["Field", "Type", "Required", "Meaning"], rows)] : [];
}

function section({ name, description, owner, key, fileName, examples }: Payload): string[] {
  const schema = z.toJSONSchema(emit[key as keyof typeof emit], { io: "input" }) as JsonSchema;
  const link = (side: string): string =>
    `[${side}](../../packages/contract/generated/schema/${side}/${fileName}.json)`;
  const events = examples.map((value) => JSON.stringify({ type: "CUSTOM", name, value }));
  return [
    `## ${code(name)}`,
    `**Purpose:** ${asText(description)}`,
    `**Owner:** ${asText(owner)}`,
    `**JSON Schemas:** ${link("emit")} and ${link("read")}`,
    ...fieldTables(schema, schema.$defs ?? {}),
    ...events.map((event) => `\`\`\`json\n${event}\n\`\`\``),
  ];
}

export function payloadsPage(): string {
  return page(
    "# Payloads",
    "Each payload travels as the `value` of a `CUSTOM` event with its name. The JSON Schemas define the types that are named here, and every bound.",
    ...PAYLOADS.flatMap(section),
  );
}
