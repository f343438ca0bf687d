import { emit, read } from "@mi-wire/contract/schemas";
import { z } from "zod";
import { checkerSource, type Definitions, type Flavour } from "./checker-source.ts";
import { type Files, jsonFile, typeScriptFile } from "./files.ts";
import { tableSource } from "./table-source.ts";

// A reserved domain: an `$id` is a name, and nobody else can come to hold this one.
const ID_BASE = "https://mi-wire.example/schema";

const GUARD: Flavour = {
  declare: (name, body) => `function ${name}(value: any): boolean { ${body}\n return true; }`,
  call: (name, value) => `if (!${name}(${value})) return false;`,
  fail: () => "return false;",
};

const extend = (path: string[]): string => (path.length ? `[...path, ${path.join(", ")}]` : "path");
const FINDER: Flavour = {
  compact: true,
  declare: (name, body) =>
    `function ${name}(value: any, path: Path, faults: Fault[]): void { ${body} }`,
  call: (name, value, path) => `${name}(${value}, ${extend(path)}, faults);`,
  fail: (fault, path) => `faults.push({ ${fault}, path: ${extend(path)} });`,
};

const IS_OBJECT = `const isObject = (value: unknown): boolean =>
  typeof value === "object" && value !== null && !Array.isArray(value);`;

const capitalise = (name: string): string => name.replace(/^./, (first) => first.toUpperCase());
const kebab = (name: string): string =>
  name.replace(/[A-Z]/g, (upper) => `-${upper.toLowerCase()}`);

interface Side {
  files: Files;
  definitions: Definitions;
  /** Each document's name, and the definition at its root. */
  roots: [name: string, definition: string][];
}

function convert(mode: string, schemas: Record<string, z.ZodType>): Side {
  const side: Side = { files: {}, definitions: {}, roots: [] };
  for (const [name, schema] of Object.entries(schemas)) {
    const { $schema, $ref, $defs } = z.toJSONSchema(schema, { io: "input" });
    const id = schema.meta()?.id as string;
    const file = `${mode}/${kebab(name)}.json`;
    side.files[`packages/contract/generated/schema/${file}`] = jsonFile({
      $schema,
      $id: `${ID_BASE}/${file}`,
      title: id,
      $ref,
      $defs,
    });
    Object.assign(side.definitions, $defs);
    side.roots.push([name, id]);
  }
  return side;
}

const guardSource = (infix: string, name: string, check: string | undefined): string =>
  `export const is${infix}${capitalise(name)} =
    ${check} as (value: unknown) => value is ${infix}Documents["${name}"];`;

function guardsModule({ roots, definitions }: Side): string {
  return [
    'import type { Documents } from "../types.ts";',
    'export * from "./read-guards.ts";',
    ...roots.map(([name, id]) => guardSource("", name, `emit${id}`)),
    IS_OBJECT,
    checkerSource(definitions, "emit", GUARD),
  ].join("\n\n");
}

function readGuardsModule({ roots, definitions }: Side): string {
  const ids = [...roots.map(([, id]) => id), "CalendarDate"];
  const { declarations, checks } = tableSource(definitions, ids);
  return [
    `import { type Check, dictionary, either, list, object, optional, variants } from "../checks.ts";
    import { isRecord } from "../fault.ts";
    import type { ReadDocuments } from "../types.ts";`,
    declarations,
    ...roots.map(([name, id]) => guardSource("Read", name, checks.get(id))),
    `export const isCalendarDate = ${checks.get("CalendarDate")} as (value: unknown) => boolean;`,
  ].join("\n\n");
}

function faultsModule({ roots, definitions }: Side): string {
  return [
    'import type { Fault, Path } from "../fault.ts";',
    ...roots.map(
      ([name, id]) => `export function ${name}Faults(value: unknown): Fault[] {
        const faults: Fault[] = []; find${id}(value, [], faults); return faults; }`,
    ),
    IS_OBJECT,
    checkerSource(definitions, "find", FINDER),
  ].join("\n\n");
}

export function schemaFiles(): Files {
  const [emitSide, readSide] = [convert("emit", emit), convert("read", read)];
  return {
    ...emitSide.files,
    ...readSide.files,
    "packages/contract/src/generated/guards.ts": typeScriptFile(guardsModule(emitSide)),
    "packages/contract/src/generated/read-guards.ts": typeScriptFile(readGuardsModule(readSide)),
    "packages/contract/src/generated/faults.ts": typeScriptFile(faultsModule(emitSide)),
  };
}
