// Compiles JSON Schema to plain functions. One walk writes both the emit guards, which stop at the
// first fault, and the fault finders, which collect them all, so the two cannot drift apart.
import { type JsonSchema, scalarTest } from "./scalar-test.ts";

export type Definitions = Record<string, JsonSchema>;

export interface Flavour {
  /** Trades speed for size, as code that seldom runs is still parsed at every start. */
  compact?: true;
  declare(name: string, body: string): string;
  call(name: string, value: string, path: string[]): string;
  /** `fault` is the source of a `Fault`'s members, without its path. */
  fail(fault: string, path: string[]): string;
}

const json = JSON.stringify;
export const nameOf = (reference: string): string => reference.slice("#/$defs/".length);
export const optionsOf = (schema: JsonSchema): JsonSchema[] | undefined =>
  schema.oneOf ?? schema.anyOf;

/** The source of one function for each definition, named `prefix` plus the definition's name. */
export function checkerSource(definitions: Definitions, prefix: string, flavour: Flavour): string {
  const constants = new Map<string, string>();
  const sharedChecks = new Map<string, string>();
  let variables = 0;

  function hoist(source: string): string {
    if (!constants.has(source)) constants.set(source, `${prefix}Constant${constants.size}`);
    return constants.get(source) as string;
  }

  /** One function for a field that many definitions have. */
  function share(check: string): string {
    if (!sharedChecks.has(check)) sharedChecks.set(check, `${prefix}Field${sharedChecks.size}`);
    return flavour.call(sharedChecks.get(check) as string, "value", []);
  }

  const resolve = (schema: JsonSchema): JsonSchema =>
    schema.$ref ? resolve(definitions[nameOf(schema.$ref)] as JsonSchema) : schema;

  const invalid = (expected: string, path: string[]): string =>
    flavour.fail(`kind: "invalid", expected: ${json(expected)}`, path);

  function object(schema: JsonSchema, value: string, path: string[]): string {
    const { properties = {}, required = [], additionalProperties: others = true } = schema;
    const checks = Object.entries(properties).map(([key, field]) => {
      const member = /^\w+$/.test(key) ? `${value}.${key}` : `${value}[${json(key)}]`;
      const at = [...path, json(key)];
      const body = node(field, member, at);
      if (!required.includes(key)) return body && `if (${member} !== undefined) { ${body} }`;
      const missing = `if (${member} === undefined) ${flavour.fail('kind: "missing"', at)}`;
      return body ? `${missing} else { ${body} }` : missing;
    });
    const lines = flavour.compact && path.length === 0 ? checks.filter(Boolean).map(share) : checks;
    const key = `key${variables++}`;
    const keys = Object.keys(properties);
    const known = flavour.compact && others === false ? hoist(json(keys)) : undefined;
    const body =
      others === false
        ? flavour.fail(`kind: "unknown-key", keys: ${known}`, [...path, key])
        : others !== true && node(others, `${value}[${key}]`, [...path, key]);
    const isOther = known
      ? `!${known}.includes(${key})`
      : keys.map((name) => `${key} !== ${json(name)}`).join(" && ");
    if (body)
      lines.push(`for (const ${key} in ${value}) ${isOther && `if (${isOther})`} { ${body} }`);
    return lines.join("\n");
  }

  function array(schema: JsonSchema, value: string, path: string[]): string {
    const index = `i${variables++}`;
    const { items = {}, minItems = 0 } = schema;
    const short = `if (${value}.length < ${minItems}) ${invalid(`a list of at least ${minItems}`, path)}`;
    return `${minItems ? short : ""}
      for (let ${index} = 0; ${index} < ${value}.length; ${index}++) {
        ${node(items, `${value}[${index}]`, [...path, index])} }`;
  }

  /** Picks among object variants by the keys that they hold constant. */
  function variants(options: JsonSchema[], value: string, path: string[]): string {
    if (options.length === 1) return node(options[0] as JsonSchema, value, path);
    const tagOf = (option: JsonSchema, key: string): unknown =>
      resolve(option).properties?.[key]?.const;
    const key = Object.keys(resolve(options[0] as JsonSchema).properties ?? {}).find(
      (name) => new Set(options.map((option) => tagOf(option, name))).size > 1,
    );
    if (!key) throw new Error(`A union at ${path.join(".")} has no discriminator.`);
    const tags = [...new Set(options.map((option) => tagOf(option, key)))];
    const branch = (tag: unknown): string =>
      variants(
        options.filter((option) => tagOf(option, key) === tag),
        value,
        path,
      );
    const listed = tags.filter((tag) => tag !== undefined);
    const at = [...path, json(key)];
    const otherwise = tags.includes(undefined)
      ? branch(undefined)
      : flavour.fail(
          `...(${value}.${key} === undefined ? { kind: "missing" } : { kind: "not-listed", options: ${json(listed)} })`,
          at,
        );
    const cases = listed.map((tag) => `case ${json(tag)}: ${branch(tag)} break;`);
    return `switch (${value}.${key}) { ${cases.join("\n")} default: ${otherwise} }`;
  }

  function node(schema: JsonSchema, value: string, path: string[], definition?: string): string {
    if (schema.$ref) return flavour.call(prefix + nameOf(schema.$ref), value, path);
    const options = optionsOf(schema);
    if (schema.type === "object" || options?.every((option) => resolve(option).type === "object")) {
      const body = options ? variants(options, value, path) : object(schema, value, path);
      return `if (!isObject(${value})) ${invalid("an object", path)} ${body && `else { ${body} }`}`;
    }
    const list = (options ?? [schema]).find((option) => option.type === "array");
    const scalars = (options ?? [schema]).filter((option) => option !== list);
    const tests = scalars.map((option) => scalarTest(option, value, hoist));
    const passes = tests.map(({ source }) => source).join(" || ");
    if (!list && !passes) return "";
    const expected = [...tests.map((test) => test.expected), ...(list ? ["a list"] : [])];
    const listed = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
    const failure = listed
      ? flavour.fail(
          `kind: "not-listed", options: ${json(listed)}${definition ? `, definition: ${json(definition)}` : ""}`,
          path,
        )
      : invalid(expected.join(" or "), path);
    const check = passes ? `if (!(${passes})) ${failure}` : failure;
    return list
      ? `if (Array.isArray(${value})) { ${array(list, value, path)} } else ${check}`
      : check;
  }

  const functions = Object.entries(definitions).map(([name, schema]) => {
    variables = 0;
    return flavour.declare(prefix + name, node(schema, "value", [], name));
  });
  const declarations = [...constants].map(([source, name]) => `const ${name} = ${source};`);
  const shared = [...sharedChecks].map(([check, name]) => flavour.declare(name, check));
  return [...declarations, ...shared, ...functions].join("\n\n");
}
