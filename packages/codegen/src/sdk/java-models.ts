import { body, docText, items, javaString, method } from "./java-source.ts";
import type { Field, Models, RecordModel, Shape, UnionModel } from "./typed/models.ts";
import { upperFirst } from "./typed/schema.ts";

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
const MAP = "Map<String, @Nullable Object>";

function javaType(shape: Shape): JavaType {
  switch (shape.kind) {
    case "alias":
      return javaType(shape.of);
    case "id":
      return { name: shape.name, reader: `Members.id(${shape.name}::new)` };
    case "record":
      return { name: shape.name, reader: `${shape.name}::read` };
    case "map":
      return { name: MAP, reader: "Members::object", copy: "Members.copy" };
    case "list": {
      const { name, reader } = javaType(shape.of);
      return { name: `List<${name}>`, reader: `Members.list(${reader})`, copy: "List.copyOf" };
    }
    default:
      return SCALARS[shape.kind];
  }
}

function parameter({ name, required, shape }: Field): string {
  const type = javaType(shape);
  return `${required ? (type.primitive ?? type.name) : `@Nullable ${type.name}`} ${name}`;
}

function guard({ name, required, shape }: Field): string[] {
  const { primitive, copy } = javaType(shape);
  if (!required) return copy ? [`${name} = ${name} == null ? null : ${copy}(${name});`] : [];
  const present = `Objects.requireNonNull(${name}, "${name}")`;
  if (copy) return [`${name} = ${copy}(${present});`];
  return primitive ? [] : [`${present};`];
}

const fromMap = (name: string): string =>
  method(
    `/** Reads parsed JSON as {@link MiWire#decode} reads text. Jackson calls it too. */
@JsonCreator(mode = JsonCreator.Mode.DELEGATING)
public static ${name} fromMap(Map<String, ?> members)`,
    `return MiWire.read(Json.tree(members), ${name}.class);`,
  );

const EXTRA: Field = {
  key: "",
  name: "extra",
  description: "The members that this version of the contract does not name.",
  required: true,
  shape: { kind: "map", of: { kind: "any" } },
};

function record({ name, description, fields, constants, union }: RecordModel): string {
  const components = [...fields, EXTRA];
  const wither = (field: Field): string =>
    method(
      `/** A copy with this {@link #${field.name}}. */\npublic ${name} with${upperFirst(field.name)}(${parameter(field)})`,
      `return new ${name}(${components.map((each) => each.name).join(", ")});`,
    );
  const required = fields.filter((field) => field.required);
  const defaults = fields.map((field) => (field.required ? field.name : "null"));
  const written = [
    ...constants.map(([key, value]) => `.with(${javaString(key)}, ${javaString(value)})`),
    ...fields.map((field) => `.with(${javaString(field.key)}, ${field.name})`),
    ".withExtra(extra);",
  ];
  const taken = fields.map(
    ({ key, shape }) => `members.take(${javaString(key)}, ${javaType(shape).reader})`,
  );
  const rest = `members.rest(${constants.map(([key]) => javaString(key)).join(", ")})`;
  return `/**
 * ${docText(description)}
 *
${components.map((field) => ` * @param ${field.name} ${docText(field.description)}`).join("\n")}
 */
public record ${name}${items(components.map(parameter))}
    implements ${union ?? "Payload"} ${body([
      method(
        `/** Copies collections, and refuses null for what is required. */\npublic ${name}`,
        ...components.flatMap(guard),
      ),
      method(
        `/** Takes the required members alone. */\npublic ${name}(${required.map(parameter).join(", ")})`,
        `this(${[...defaults, "Map.of()"].join(", ")});`,
      ),
      ...components.map(wither),
      method(
        `@JsonValue\n@Override\npublic ${MAP} members()`,
        ["return new Members(Map.of())", ...written].join("\n    "),
      ),
      fromMap(name),
      method(
        `static ${name} read(Object value)`,
        "var members = new Members(value);",
        `return new ${name}${items([...taken, rest])};`,
      ),
    ])}`;
}

function union(model: UnionModel, records: RecordModel[]): string {
  const { name, description, tag, variants } = model;
  const [first, ...others] = records.filter((each) => each.union === name);
  const shared = (first?.fields ?? []).filter((field) =>
    others.every(({ fields }) => fields.some((other) => parameter(other) === parameter(field))),
  );
  return `/** ${docText(description)} Its ${tag} decides its class. */
public sealed interface ${name} extends Payload
    permits ${variants.map((variant) => variant.name).join(", ")} ${body([
      ...shared.map((field) => `/** ${docText(field.description)} */\n${parameter(field)}();`),
      fromMap(name),
    ])}`;
}

function catalogue({ records, unions }: Models): string {
  const readers = records.map(({ name }) => `Map.entry(${name}.class, ${name}::read)`);
  const tags = unions.map(({ name, tag, variants }) => {
    const classes = variants.map((each) => `${javaString(each.value)}, ${each.name}.class`);
    return `Map.entry(${name}.class, new Union(${javaString(tag)}, Map.of(${classes.join(", ")})))`;
  });
  return `/** How each payload class is read. */\nfinal class Catalogue ${body([
    `static final Map<Class<?>, Function<Object, Payload>> READERS = Map.ofEntries${items(readers)};`,
    `static final Map<Class<?>, Union> UNIONS = Map.ofEntries${items(tags)};`,
    "private Catalogue() {}",
  ])}`;
}

/** Source by class name. */
export function javaModels(models: Models): [name: string, code: string][] {
  const { records, unions } = models;
  return [
    ...records.map((each): [string, string] => [each.name, record(each)]),
    ...unions.map((each): [string, string] => [each.name, union(each, records)]),
    ["Catalogue", catalogue(models)],
  ];
}
