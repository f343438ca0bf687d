import type { JsonSchema } from "../guards/json-schema.ts";
import { pythonString } from "./python-source.ts";
import { oneLine } from "./typed/names.ts";
import { commonKind, kindOfLiteral, type Literal, type Shape } from "./typed/shapes.ts";

const SCALARS = {
  string: "StrictStr",
  integer: "StrictInt",
  number: "StrictFloat",
  boolean: "StrictBool",
};

/** The argument of pydantic's `Field` for each keyword of JSON Schema. */
const LIMITS = [
  ["minLength", "min_length"],
  ["maxLength", "max_length"],
  ["minItems", "min_length"],
  ["maxItems", "max_length"],
  ["minimum", "ge"],
  ["exclusiveMinimum", "gt"],
  ["maximum", "le"],
  ["exclusiveMaximum", "lt"],
] as const;

/** In pydantic's patterns these match the digits and letters of every script. A class may nest. */
const ASCII_CLASSES: Record<string, string> = {
  "\\d": "[0-9]",
  "\\D": "[^0-9]",
  "\\w": "[0-9A-Za-z_]",
  "\\W": "[^0-9A-Za-z_]",
};

export const annotated = (type: string, ...notes: string[]): string =>
  notes.length > 0 ? `Annotated[${type}, ${notes.join(", ")}]` : type;

function limitNotes(limits: JsonSchema): string[] {
  const { pattern, description, format } = limits;
  const args = LIMITS.filter(([keyword]) => keyword in limits).map(
    ([keyword, argument]) => `${argument}=${limits[keyword]}`,
  );
  if (!pattern) return args.length > 0 ? [`Field(${args.join(", ")})`] : [];
  const ascii = pattern.replace(/\\./g, (escaped) => ASCII_CLASSES[escaped] ?? escaped);
  const meaning = oneLine(description) || `A string in the ${format} format.`;
  return [
    `Field(${[...args, `pattern=${pythonString(ascii)}`].join(", ")})`,
    `Explained(${pythonString(meaning)})`,
  ];
}

function pythonLiteral(value: Literal): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  return JSON.stringify(value);
}

export function literalType(values: Literal[]): string {
  const listed = values.map(pythonLiteral).join(", ");
  if (commonKind(values) === "string") return `Literal[${listed}]`;
  // `Literal` takes no float, and in Python True equals 1.
  const types = new Set(values.map((value) => SCALARS[kindOfLiteral(value)]));
  return annotated([...types].join(" | "), `one_of(${listed})`, "WHOLE_AS_INT");
}

function tupleType({ items, requiredCount, rest }: Extract<Shape, { kind: "tuple" }>): string {
  const types = items.map(pythonType);
  const lengths: string[] = [];
  for (let length = requiredCount; length < types.length; length++)
    lengths.push(`tuple[${types.slice(0, length).join(", ") || "()"}]`);
  const longest = rest
    ? annotated("tuple[Any, ...]", `TupleWithRest(${[...types, pythonType(rest)].join(", ")})`)
    : `tuple[${types.join(", ") || "()"}]`;
  return [...lengths, longest].join(" | ");
}

/** Beside other types, an unbounded number may be an int, so that an id keeps its digits. */
function optionType(option: Shape): string {
  const type = pythonType(option);
  return type === SCALARS.number ? "StrictInt | StrictFloat" : type;
}

export function pythonType(shape: Shape): string {
  switch (shape.kind) {
    case "id":
    case "record":
    case "union":
    case "alias":
      return shape.name;
    case "any":
      return "AnyJson";
    case "literal":
      return literalType(shape.values);
    case "list":
      return annotated(`list[${pythonType(shape.of)}]`, ...limitNotes(shape.limits));
    case "map":
      return `dict[StrictStr, ${pythonType(shape.of)}]`;
    case "tuple":
      return tupleType(shape);
    case "choice":
      return shape.options.map(optionType).join(" | ");
    case "nullable":
      return [optionType(shape.of), "None"].filter(Boolean).join(" | ");
    case "integer":
      return annotated(SCALARS.integer, ...limitNotes(shape.limits), "WHOLE_AS_INT");
    default:
      return annotated(SCALARS[shape.kind], ...limitNotes(shape.limits));
  }
}

/** The declared types that a shape names. */
export function namesIn(shape: Shape): string[] {
  if ("name" in shape) return [shape.name];
  if ("of" in shape) return namesIn(shape.of);
  if (shape.kind === "choice") return shape.options.flatMap(namesIn);
  if (shape.kind === "tuple")
    return [...shape.items, ...(shape.rest ? [shape.rest] : [])].flatMap(namesIn);
  return [];
}
