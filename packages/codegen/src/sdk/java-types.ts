import { acceptsNull, commonKind, type Shape } from "./typed/shapes.ts";

interface JavaType {
  name: string;
  primitive?: string;
  /** A function from the parsed value. */
  reader: string;
  /** A function that makes an unmodifiable copy. */
  copy?: string;
}

const SCALARS = {
  string: { name: "String", reader: "String.class::cast" },
  integer: { name: "Long", primitive: "long", reader: "Members::integer" },
  number: { name: "Double", primitive: "double", reader: "Members::number" },
  boolean: { name: "Boolean", primitive: "boolean", reader: "Boolean.class::cast" },
  any: { name: "Object", reader: "Object.class::cast" },
};

const memberType = (shape: Shape): string =>
  (acceptsNull(shape) ? "@Nullable " : "") + javaType(shape).name;

export function javaType(shape: Shape): JavaType {
  switch (shape.kind) {
    case "alias":
    case "nullable":
      return javaType(shape.of);
    case "id":
      return { name: shape.name, reader: `Members.id(${shape.name}::new)` };
    case "record":
      return { name: shape.name, reader: `${shape.name}::read` };
    case "union":
      return { name: shape.name, reader: `Members.variant(${shape.name}.class)` };
    case "map":
      return {
        name: `Map<String, ${memberType(shape.of)}>`,
        reader: `Members.map(${javaType(shape.of).reader})`,
        copy: "Members.copy",
      };
    case "list":
      return {
        name: `List<${memberType(shape.of)}>`,
        reader: `Members.list(${javaType(shape.of).reader})`,
        copy: acceptsNull(shape.of) ? "Members.copy" : "List.copyOf",
      };
    case "tuple":
      return javaType({ kind: "list", of: { kind: "any" }, limits: {} });
    case "choice":
      return SCALARS.any;
    case "literal":
      return SCALARS[commonKind(shape.values) ?? "any"];
    default:
      return SCALARS[shape.kind];
  }
}
