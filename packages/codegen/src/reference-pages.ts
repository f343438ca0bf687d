import { rules } from "@mi-wire/lint";
import type { Files } from "./files.ts";
import { asText, code, page, table } from "./markdown.ts";
import { registriesPage } from "./registries-page.ts";

function rulesPage(): string {
  const rows = rules.map(({ id, severity, summary, contractRule }) => [
    code(id),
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

export function referencePages(): Files {
  return {
    "docs/generated/rules.md": rulesPage(),
    "docs/generated/registries.md": registriesPage(),
  };
}
