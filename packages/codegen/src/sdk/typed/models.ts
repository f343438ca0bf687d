import { SourceError } from "../../registry-source.ts";
import { definitions, oneLine, type Schema } from "./schema.ts";

export type Shape =
  | { kind: "string" | "integer" | "number" | "boolean" | "any" }
  | { kind: "list" | "map"; of: Shape }
  | { kind: "id" | "record"; name: string }
  | { kind: "alias"; name: string; of: Shape };

export interface Field {
  key: string;
  /** The key as a camel-case identifier, since a key such as `mi.approval` is not one. */
  name: string;
  description: string;
  required: boolean;
  shape: Shape;
}

interface Named {
  name: string;
  description: string;
}

export interface RecordModel extends Named {
  fields: Field[];
  /** Members with one possible value. The SDK fills them in, so they are not fields. */
  constants: [key: string, value: string][];
  union?: string;
}

export interface UnionModel extends Named {
  tag: string;
  variants: { name: string; value: string }[];
}

export interface Models {
  records: RecordModel[];
  unions: UnionModel[];
  aliases: (Named & { of: Shape })[];
}

export const resolved = (shape: Shape): Shape =>
  shape.kind === "alias" ? resolved(shape.of) : shape;

type Definitions = Record<string, Schema>;
const target = ({ $ref = "" }: Schema): string => $ref.replace("#/$defs/", "");

function shapeOf(schema: Schema, all: Definitions): Shape {
  const { type, items, additionalProperties } = schema;
  const name = target(schema);
  const named = all[name];
  if (named?.enum) return { kind: "id", name };
  if (named?.properties) return { kind: "record", name };
  if (named) return { kind: "alias", name, of: shapeOf(named, all) };
  if (Array.isArray(type) || Object.keys(schema).length === 0) return { kind: "any" };
  if (items) return { kind: "list", of: shapeOf(items, all) };
  if (additionalProperties && !schema.properties) {
    const of = shapeOf(additionalProperties, all);
    // The Go and Java decoders return a map as it was parsed, without converting its values.
    if (resolved(of).kind === "any") return { kind: "map", of };
  }
  if (type === "string" || type === "integer" || type === "number" || type === "boolean") {
    return { kind: type };
  }
  throw new SourceError(`The Go and Java generators have no type for ${JSON.stringify(schema)}.`);
}

const constantsOf = ({ properties = {} }: Schema = {}): RecordModel["constants"] =>
  Object.entries(properties).flatMap(([key, { const: value }]) => (value ? [[key, value]] : []));

function fieldsOf({ properties = {}, required = [] }: Schema, all: Definitions): Field[] {
  return Object.entries(properties)
    .filter(([, property]) => !property.const)
    .map(([key, property]) => ({
      key,
      name: key.replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase()),
      description: oneLine(property.description),
      required: required.includes(key),
      shape: shapeOf(property, all),
    }));
}

function unionOf(named: Named, members: string[], all: Definitions): UnionModel {
  const tag = constantsOf(all[members[0] ?? ""])[0]?.[0] ?? "";
  const variants = members.map((name) => {
    const value = all[name]?.properties?.[tag]?.const;
    if (!value) throw new SourceError(`The variants of ${named.name} need names and one tag.`);
    return { name, value };
  });
  return { ...named, tag, variants };
}

/** The payloads' types, in terms that suit any statically typed language. They hold no ids. */
export function payloadModels(): Models {
  const all = definitions("emit");
  const models: Models = { records: [], unions: [], aliases: [] };
  for (const [name, schema] of Object.entries(all)) {
    const named = { name, description: oneLine(schema.description) };
    if (schema.oneOf) models.unions.push(unionOf(named, schema.oneOf.map(target), all));
    else if (schema.properties) {
      const fields = fieldsOf(schema, all);
      models.records.push({ ...named, fields, constants: constantsOf(schema) });
    } else if (!schema.enum) models.aliases.push({ ...named, of: shapeOf(schema, all) });
  }
  for (const { name, variants } of models.unions) {
    for (const record of models.records) {
      if (variants.some((variant) => variant.name === record.name)) record.union = name;
    }
  }
  return models;
}
