import { body, docText, indent, items, javaString, method } from "./java-source.ts";
import type { Id, IdSet } from "./typed/id-sets.ts";
import { identifiers, upperFirst } from "./typed/names.ts";

function constantName(id: string): string {
  const name = id.replace(/\W+/g, "_").toUpperCase();
  return /^[A-Z]/.test(name) ? name : `VALUE_${name}`;
}

/** The name of a flag's accessor: `readsData` stays as it is, and `retryable` becomes `isRetryable`. */
const predicate = (flag: string): string => (/[A-Z]/.test(flag) ? flag : `is${upperFirst(flag)}`);

/** A record and not an enum, which could not hold an id that is newer than the library. */
export function javaIds({ name, description, ids, registry, flags }: IdSet): string {
  const constant = identifiers(
    ids.map(({ id }) => id),
    constantName,
  );
  const list = (listed: Id[]): string => `List.of${items(listed.map(({ id }) => constant(id)))}`;
  const declare = ({ id, description = `The value "${id}".`, deprecated }: Id): string => {
    const doc = deprecated
      ? `/**\n * ${docText(description)}\n *\n * @deprecated Use {@link #${constant(deprecated.successor)}}.\n */
@Deprecated(since = ${javaString(deprecated.since)})`
      : `/** ${docText(description)} */`;
    return `${doc}\npublic static final ${name} ${constant(id)} = new ${name}(${javaString(id)});`;
  };
  const cases = ids.map(
    ({ id, description = "" }) => `case ${javaString(id)} -> ${javaString(description)};`,
  );
  const describe = method(
    "/** Explains the id to a developer, and is empty for an unknown id. */\npublic String description()",
    `return switch (value) {\n${indent([...cases, 'default -> "";'].join("\n"))}\n};`,
  );
  return `/** ${docText(description)} A decoded value may be newer than this library. */
public record ${name}(@JsonValue String value) ${body([
    ...ids.map(declare),
    method(
      `/** Takes any value, known or not. */\n@JsonCreator(mode = JsonCreator.Mode.DELEGATING)\npublic ${name}`,
      'Objects.requireNonNull(value, "value");',
    ),
    method(
      `/** The known values. */\npublic static List<${name}> values()`,
      `return ${list(ids)};`,
    ),
    method(
      "/** Whether this version of the contract has the value. */\npublic boolean isKnown()",
      "return values().contains(this);",
    ),
    ...flags.map((flag) =>
      method(
        `/** The registry's ${flag.name} flag, and false for an unknown id. */\npublic boolean ${predicate(flag.name)}()`,
        `return ${list(flag.ids)}.contains(this);`,
      ),
    ),
    ...(registry ? [describe] : []),
    method("@Override\npublic String toString()", "return value;"),
  ])}`;
}
