import { goComment, goFile, goName, goString, indent } from "./go-source.ts";
import {
  type Field,
  type Models,
  type RecordModel,
  resolved,
  type Shape,
  type UnionModel,
} from "./typed/models.ts";

const SCALARS = {
  string: "string",
  integer: "int64",
  number: "float64",
  boolean: "bool",
  any: "any",
};

function goType(shape: Shape): string {
  if ("name" in shape) return shape.kind === "id" ? goName(shape.name) : shape.name;
  if ("of" in shape) return (shape.kind === "list" ? "[]" : "map[string]") + goType(shape.of);
  return SCALARS[shape.kind];
}

const canBeNil = (shape: Shape): boolean => ["list", "map", "any"].includes(resolved(shape).kind);

function field({ key, name, description, required, shape }: Field): string {
  const type = (required || canBeNil(shape) ? "" : "*") + goType(shape);
  const tag = `json:"${key}${required ? "" : ",omitzero"}"`;
  return `${goComment(goName(name), description)}\n${goName(name)} ${type} \`${tag}\``;
}

function record({ name, description, fields, constants, union }: RecordModel): string[] {
  const members = [
    ...constants.map(([key, value]) => `_ struct{} \`key:"${key}" const:${goString(value)}\``),
    ...fields.map(field),
    '// Extra holds the members that this version of the contract does not name.\nExtra map[string]any `json:"-"`',
  ];
  return [
    `${goComment(name, description)}\ntype ${name} struct {\n${indent(members.join("\n\n"))}\n}`,
    `// MarshalJSON writes all that v holds, unknown ids and members included. It does not validate.
func (v ${name}) MarshalJSON() ([]byte, error) {\n\treturn codec.Marshal(v)\n}`,
    `// UnmarshalJSON replaces v with data, which must pass the read schema.
func (v *${name}) UnmarshalJSON(data []byte) error {\n\treturn codec.Unmarshal(data, v)\n}`,
    ...["Payload", ...(union ? [union] : [])].map((marker) => `func (${name}) is${marker}() {}`),
  ];
}

function union({ name, description, tag, variants }: UnionModel): string[] {
  const entries = variants.map(
    (variant) =>
      `\tcodec.AddVariant[${name}, ${variant.name}](${goString(tag)}, ${goString(variant.value)})\n`,
  );
  return [
    `${goComment(name, description)}
// By its ${tag}, it is one of ${variants.map((variant) => `[${variant.name}]`).join(", ")}.
type ${name} interface {\n\tPayload\n\tis${name}()\n}`,
    `func init() {\n${entries.join("")}}`,
  ];
}

export const goModels = ({ records, unions, aliases }: Models): string =>
  goFile([
    "// Package mi holds the contract's payload types, ids and versions.\npackage mi",
    'import "mi-wire.example/sdk-go/internal/codec"',
    `// Payload is any struct or union of this package.
type Payload interface {\n\tMarshalJSON() ([]byte, error)\n\tisPayload()\n}`,
    ...aliases.map(
      ({ name, description, of }) =>
        `${goComment(name, description)}\ntype ${name} = ${goType(of)}`,
    ),
    ...unions.flatMap(union),
    ...records.flatMap(record),
  ]);
