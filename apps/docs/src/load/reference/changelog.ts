import type { readChangesets } from "@changesets/read";
import { code } from "@mi-wire/codegen/markdown";
import { blocks, splitTitle } from "../markdown.ts";
import type { Page } from "../repository.ts";

type Changesets = Awaited<ReturnType<typeof readChangesets>>;

/** The packages' changelogs, which exist from the first release on, and an index with what is pending. */
export function changelogPages(changelogs: Page[], changesets: Changesets): Page[] {
  const pending = changesets
    .filter(({ summary }) => summary)
    .map(({ summary, releases }) => {
      const bumps = releases.map(({ name, type }) => `${code(name)} ${type}`);
      return `- ${summary.replaceAll("\n", "\n  ")} (${bumps.join(", ")})`;
    });
  const released = changelogs.map((page) => `- [${splitTitle(page).title}](../${page.path})`);
  const markdown = blocks(
    "# Changelog",
    "The packages are released together, at one version. [Contributing](../CONTRIBUTING.md#what-a-change-needs) says what each bump means.",
    ...(pending.length > 0 ? ["## Unreleased", pending.join("\n")] : []),
    "## Released",
    released.join("\n") || "Nothing has been released yet.",
  );
  return [{ path: "docs/changelog.md", markdown }, ...changelogs];
}
