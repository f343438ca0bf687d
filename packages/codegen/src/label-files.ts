import type { Language, Registries, RegistryEntry } from "@mi-wire/contract";
import { registries as current } from "@mi-wire/contract/registries";
import { LANGUAGES } from "@mi-wire/contract/registry-entry";
import { type Files, typeScriptFile } from "./files.ts";

function labelsById(entries: RegistryEntry[], language: Language): object {
  return Object.fromEntries(entries.map(({ id, labels }) => [id, labels[language] ?? labels.en]));
}

function labelModule(registries: Registries, language: Language): string {
  const tables = Object.entries(registries).map(([name, entries]) => [
    name,
    labelsById(entries, language),
  ]);
  return typeScriptFile(
    `export const registered = ${JSON.stringify(Object.fromEntries(tables), null, 1)};`,
  );
}

/** One module for each language, so that a page ships only the words that it shows. */
export function labelFiles(registries: Registries = current): Files {
  return Object.fromEntries(
    LANGUAGES.map((language) => [
      `packages/client/src/generated/labels-${language}.ts`,
      labelModule(registries, language),
    ]),
  );
}
