import { GuardCompiler } from "./compile-guards.ts";
import type { Definitions } from "./json-schema.ts";

/** The emit or the read schemas of every document. */
export interface SchemaSet {
  definitions: Definitions;
  /** The definition at the root of each document, by the document's name. */
  roots: Map<string, string>;
}

const capitalise = (name: string): string => name.replace(/^./, (first) => first.toUpperCase());

function compiledModule(compiler: GuardCompiler, typeName: string, exported: string[]): string {
  const combinators = [...compiler.combinators].sort().join(", ");
  return [
    `import { type Guard, ${combinators} } from "../guards/combinators.ts";
    import type { ${typeName} } from "../types.ts";`,
    compiler.declarations(),
    ...exported,
  ].join("\n\n");
}

function exportGuards(compiler: GuardCompiler, { roots }: SchemaSet, side: "" | "Read"): string[] {
  return [...roots].map(
    ([name, root]) => `export const is${side}${capitalise(name)} =
      ${compiler.define(root)} as (value: unknown) => value is ${side}Documents["${name}"];`,
  );
}

export function emitGuardsModule(schemas: SchemaSet): string {
  const compiler = new GuardCompiler(schemas.definitions, { withExpectations: true });
  const exported = [...exportGuards(compiler, schemas, ""), 'export * from "./read-guards.ts";'];
  return compiledModule(compiler, "Documents", exported);
}

export function readGuardsModule(schemas: SchemaSet): string {
  const compiler = new GuardCompiler(schemas.definitions, { withExpectations: false });
  const exported = [
    ...exportGuards(compiler, schemas, "Read"),
    `export const isInstant = ${compiler.define("Instant")} as (value: unknown) => boolean;`,
    `export const isCalendarDate = ${compiler.define("CalendarDate")} as (value: unknown) => boolean;`,
  ];
  return compiledModule(compiler, "ReadDocuments", exported);
}

export function faultsModule({ roots }: SchemaSet): string {
  return [
    `import type { Fault } from "../fault.ts";
    import { findFaults } from "../guards/find-faults.ts";
    import * as guards from "./guards.ts";`,
    ...[...roots.keys()].map(
      (name) => `export function ${name}Faults(value: unknown): Fault[] {
        return findFaults(guards.is${capitalise(name)}, value); }`,
    ),
  ].join("\n\n");
}
