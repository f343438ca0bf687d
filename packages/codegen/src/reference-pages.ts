import { registries } from "@mi-wire/contract/registries";
import { LANGUAGES } from "@mi-wire/contract/registry-entry";
import { rules } from "@mi-wire/lint";
import type { Files } from "./files.ts";
import { asText, page, table } from "./markdown.ts";

function rulesPage(): string {
  const rows = rules.map(({ id, severity, summary, contractRule }) => [
    `\`${id}\``,
    severity,
    asText(summary),
    String(contractRule ?? ""),
  ]);
  return page(
    "# Lint rules",
    "`mi-wire explain RULE` prints a rule's reason, its fix, and a bad and a good example.",
    table(["Rule", "Default", "Fault", "Contract rule"], rows),
  );
}

function registriesPage(): string {
  const sections = Object.entries(registries).flatMap(([name, entries]) => {
    const rows = entries.map((entry) => {
      const { id, description, owner, since, labels, deprecated } = entry;
      const flags = Object.entries(entry).flatMap(([key, value]) =>
        value === true ? `\`${key}\`` : [],
      );
      const retired = deprecated ? [`Retired: use \`${deprecated.successor}\`.`] : [];
      const label = typeof labels.en === "string" ? labels.en : labels.en.other;
      const untranslated = LANGUAGES.filter((language) => !labels[language]);
      const fallback = untranslated.length
        ? [`Shown in English for ${untranslated.join(", ")}.`]
        : [];
      return [
        `\`${id}\``,
        asText(label),
        [asText(description), ...flags, ...retired, ...fallback].join(" "),
        asText(owner),
        since,
      ];
    });
    return [`## ${name}`, table(["Id", "English label", "Meaning", "Owner", "Since"], rows)];
  });
  return page(
    "# Registries",
    "Each entry is a file under `packages/contract/registries`. Its German, French and Japanese labels are model-translated where `modelTranslated` says so.",
    ...sections,
  );
}

export function referencePages(): Files {
  return {
    "docs/generated/rules.md": rulesPage(),
    "docs/generated/registries.md": registriesPage(),
  };
}
