// Compiles JSON Schema to tables of the combinators in the contract's checks.ts. Browsers download
// the read guards, so these are written for size; checker-source.ts writes for speed.
import { type Definitions, nameOf, optionsOf } from "./checker-source.ts";
import { type JsonSchema, scalarTest } from "./scalar-test.ts";

/** The source of each field's check, by key. */
type Fields = Map<string, string>;

const json = JSON.stringify;
const table = (entries: Iterable<[string, string]>): string =>
  `{ ${[...entries].map(([key, source]) => `${json(key)}: ${source}`).join(", ")} }`;

/** The fields that most of these objects have alike. */
function sharedFields(objects: Fields[]): Fields {
  const isCommon = ([key, source]: [string, string]): boolean =>
    objects.filter((fields) => fields.get(key) === source).length > objects.length / 2;
  return new Map(objects.flatMap((fields) => [...fields].filter(isCommon)));
}

/** Declares the checks for these roots. `checks` has the name of each root's check. */
export function tableSource(
  definitions: Definitions,
  roots: string[],
): { declarations: string; checks: Map<string, string> } {
  const constants = new Map<string, string>();

  function declare(source: string, name: string): string {
    const isTaken = [...constants.values()].includes(name);
    if (!constants.has(source)) constants.set(source, isTaken ? name + constants.size : name);
    return constants.get(source) as string;
  }

  const resolve = (schema: JsonSchema): JsonSchema =>
    schema.$ref ? resolve(definitions[nameOf(schema.$ref)] as JsonSchema) : schema;

  function scalar(schema: JsonSchema, name?: string): string {
    const { source, expected } = scalarTest(schema, "value", (pattern) => pattern);
    const tests = [schema.type ? "" : "value !== undefined", source].filter(Boolean);
    const phrase = `is ${expected.replace(/\ban? |finite /g, "").replace(/(.*) that is not empty/, "filled $1")}`;
    const spelled = phrase.replace(/\W+(\w?)/g, (_, first: string) => first.toUpperCase());
    return declare(
      `(value: any) => ${tests.join(" && ")}`,
      schema.pattern && name ? `read${name}` : spelled,
    );
  }

  function optional(check: string): string {
    // Only the plainest are common enough to be worth a name.
    const source = `optional(${check})`;
    return /^is(String|FilledString|Record|IntegerFrom0)$/.test(check)
      ? declare(source, `${check}OrAbsent`)
      : source;
  }

  function fieldsOf(schema: JsonSchema, tag?: string): Fields {
    const { properties = {}, required = [], additionalProperties: others = true } = schema;
    if (others !== true && (others === false || Object.keys(others).length > 0))
      throw new Error("A read schema with fields must accept any other key.");
    const fields = Object.entries(properties).filter(([key]) => key !== tag);
    return new Map(
      fields.map(([key, field]) => [
        key,
        required.includes(key) ? node(field) : optional(node(field)),
      ]),
    );
  }

  /** Picks among objects by a key that each holds constant. */
  function variants(options: JsonSchema[]): string {
    const tagOf = (option: JsonSchema, key: string): string | undefined =>
      option.properties?.[key]?.const;
    const tag = Object.keys(options[0]?.properties ?? {}).find((key) =>
      options.every((option) => tagOf(option, key) !== undefined),
    );
    if (!tag) throw new Error("A union of objects has no discriminator.");
    const isFirst = (option: JsonSchema): boolean =>
      options.find((other) => tagOf(other, tag) === tagOf(option, tag)) === option;
    const objects = options
      .filter(isFirst)
      .map((option) => [tagOf(option, tag) as string, fieldsOf(option, tag)] as const);
    const shared = sharedFields(objects.map(([, fields]) => fields));
    const cases = objects.map(([name, fields]): [string, string] => {
      const own = new Map([...fields].filter(([key, source]) => shared.get(key) !== source));
      for (const key of shared.keys())
        if (!fields.has(key)) own.set(key, declare("() => true", "isFree"));
      return [name, table(own)];
    });
    const source = `variants(${json(tag)}, ${table(shared)}, ${table(cases)})`;
    // Options with the same tag are tried in turn.
    const rest = options.filter((option) => !isFirst(option));
    return rest.length > 0 ? `either(${source}, ${variants(rest)})` : source;
  }

  function node(schema: JsonSchema, name?: string): string {
    if (schema.$ref) return definition(nameOf(schema.$ref));
    const options = optionsOf(schema)?.map(resolve);
    if (options?.every(({ type }) => type === "object")) return variants(options);
    if (options) {
      const source = options
        .map((option) => node(option))
        .reduce((first, second) => `either(${first}, ${second})`);
      return declare(source, "isEither");
    }
    if (schema.type === "array")
      return `list(${node(schema.items ?? {})}${schema.minItems ? `, ${schema.minItems}` : ""})`;
    if (schema.type !== "object") return scalar(schema, name);
    if (schema.properties) return `object(${table(fieldsOf(schema))})`;
    const values = schema.additionalProperties as JsonSchema;
    return Object.keys(values).length > 0 ? `dictionary(${node(values)})` : "isRecord";
  }

  function definition(name: string): string {
    const source = node(definitions[name] as JsonSchema, name);
    return /^\w+$/.test(source) ? source : declare(source, `read${name}`);
  }

  const checks = new Map(roots.map((root) => [root, definition(root)]));
  const lines = [...constants].map(([source, name]) => `const ${name}: Check = ${source};`);
  return { declarations: lines.join("\n\n"), checks };
}
