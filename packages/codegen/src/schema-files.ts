import { emit, read } from "@mi-wire/contract/schemas";
import { z } from "zod";
import { checkerSource, type Definitions, type Flavour } from "./checker-source.ts";
import { type Files, jsonFile, typeScriptFile } from "./files.ts";

// A reserved domain: an `$id` is a name, and nobody else can come to hold this one.
const ID_BASE = "https://mi-wire.example/schema";

const GUARD: Flavour = {
  declare: (name, body) => `function ${name}(value: any): boolean { ${body}\n return true; }`,
  call: (name, value) => `if (!${name}(${value})) return false;`,
  fail: () => "return false;",
};

const extend = (path: string[]): string => (path.length ? `[...path, ${path.join(", ")}]` : "path");
const FINDER: Flavour = {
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

function guardsModule(emitSide: Side, readSide: Side): string {
  const guards = ({ roots }: Side, mode: string, infix: string): string[] =>
    roots.map(
      ([name, id]) => `export const is${infix}${capitalise(name)} =
        ${mode}${id} as (value: unknown) => value is ${infix}Documents["${name}"];`,
    );
  return [
    'import type { Documents, ReadDocuments } from "../types.ts";',
    ...guards(emitSide, "emit", ""),
    ...guards(readSide, "read", "Read"),
    "export const isCalendarDate: (value: unknown) => boolean = emitCalendarDate;",
    IS_OBJECT,
    checkerSource(emitSide.definitions, "emit", GUARD),
    checkerSource(readSide.definitions, "read", GUARD),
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
    "packages/contract/src/generated/guards.ts": typeScriptFile(guardsModule(emitSide, readSide)),
    "packages/contract/src/generated/faults.ts": typeScriptFile(faultsModule(emitSide)),
  };
}
