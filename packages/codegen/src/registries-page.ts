import { registries } from "@mi-wire/contract/registries";
import { LANGUAGES, type Language, type RegistryEntry } from "@mi-wire/contract/registry-entry";
import { asText, code, page, table } from "./markdown.ts";

const languageNames = new Intl.DisplayNames("en", { type: "language" });

function facts(entry: RegistryEntry): string[] {
  const { id, description, owner, since, deprecated } = entry;
  const flags = Object.entries(entry).flatMap(([key, value]) => (value === true ? code(key) : []));
  const status = deprecated ? `Retired: use ${code(deprecated.successor)}` : "Active";
  return [code(id), [asText(description), ...flags].join(" "), status, asText(owner), since];
}

function label({ labels, modelTranslated }: RegistryEntry, language: Language): string {
  const forms = labels[language];
  if (forms === undefined) return "Shown in English";
  const texts = typeof forms === "string" ? [forms] : [...new Set(Object.values(forms))];
  const mark = modelTranslated?.includes(language) ? " †" : "";
  return `<span lang="${language}">${texts.map(asText).join("<br>")}</span>${mark}`;
}

export function registriesPage(): string {
  const sections = Object.entries<RegistryEntry[]>(registries).flatMap(([name, entries]) => [
    `## ${name}`,
    table(["Id", "Meaning", "Status", "Owner", "Since"], entries.map(facts)),
    table(
      ["Label for", ...LANGUAGES.map((language) => languageNames.of(language) ?? language)],
      entries.map((entry) => [code(entry.id), ...LANGUAGES.map((each) => label(entry, each))]),
    ),
  ]);
  return page(
    "# Registries",
    "The wire carries these ids, and the frontend shows their labels. An id is retired and never deleted; [adding one](../../CONTRIBUTING.md#add-an-id) is one command. † marks a model-translated label.",
    ...sections,
  );
}
