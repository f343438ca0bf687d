import { goComment, goFile, goName, goString, indent } from "./go-source.ts";
import type { Id, IdSet } from "./typed/id-sets.ts";
import { identifiers, oneLine, pascalCase } from "./typed/names.ts";

/** The name of each value's constant. */
function constantsOf(set: IdSet): (id: string) => string {
  // An underscore stays before a digit, or top_5 and top5 would share a name.
  const suffix = (id: string): string =>
    id
      .split(/_(?=\d)/)
      .map(pascalCase)
      .join("_") || "Value";
  return identifiers(
    set.ids.map(({ id }) => id),
    (id) => goName(set.name) + suffix(id),
  );
}

/** The constants and functions that the sets add to the package, beside their types. */
export const goIdNames = (sets: IdSet[]): string[] =>
  sets.flatMap((set) => [
    `${goName(set.name)}s`,
    ...set.ids.map(({ id }) => id).map(constantsOf(set)),
  ]);

function declarations(set: IdSet): string[] {
  const type = goName(set.name);
  const constant = constantsOf(set);
  const declare = ({ id, description, deprecated }: Id): string =>
    [
      ...(description ? [goComment(constant(id), oneLine(description))] : []),
      ...(deprecated ? ["//", `// Deprecated: use [${constant(deprecated.successor)}].`] : []),
      `${constant(id)} ${type} = ${goString(id)}`,
    ].join("\n");
  const list = (ids: Id[]): string =>
    ids.length
      ? `[]${type}{\n${ids.map(({ id }) => `\t\t${constant(id)},\n`).join("")}\t}`
      : `[]${type}{}`;
  const descriptions = set.ids.map(
    ({ id, description = "" }) => `\tcase ${constant(id)}:\n\t\treturn ${goString(description)}\n`,
  );
  return [
    `${goComment(type, set.description)}
// A decoded value may be newer than this module: see [${type}.Known].
type ${type} string`,
    `// The known values of [${type}].\nconst (\n${indent(set.ids.map(declare).join("\n\n"))}\n)`,
    `// ${type}s lists the known values.\nfunc ${type}s() []${type} {\n\treturn ${list(set.ids)}\n}`,
    `// Known reports whether this version of the contract has the value.
func (id ${type}) Known() bool {\n\treturn slices.Contains(${type}s(), id)\n}`,
    ...set.flags.map(
      ({
        name,
        ids,
      }) => `// ${goName(name)} is the registry's ${name} flag, and false for an unknown id.
func (id ${type}) ${goName(name)}() bool {\n\treturn slices.Contains(${list(ids)}, id)\n}`,
    ),
    ...(set.registry
      ? [
          `// Description explains the id to a developer, and is empty for an unknown id.
func (id ${type}) Description() string {\n\tswitch id {\n${descriptions.join("")}\t}\n\treturn ""\n}`,
        ]
      : []),
  ];
}

export const goIds = (sets: IdSet[]): string =>
  goFile(["package mi", 'import "slices"', ...sets.flatMap(declarations)]);
