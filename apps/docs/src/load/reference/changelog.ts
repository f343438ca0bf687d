import { blocks, splitTitle } from "../markdown.ts";
import type { Page } from "../repository.ts";

/** The packages' changelogs, which exist from the first release on, and an index with what is pending. */
export function changelogPages(changelogs: Page[], changesets: string[]): Page[] {
  const pending = changesets.flatMap((changeset) => {
    const [, packages = "", summary] = /^---\n(.*?)^---\n(.*)/ms.exec(changeset) ?? [];
    if (!summary?.trim()) return [];
    const bumps = [...packages.matchAll(/["'](.+)["']: (\w+)/g)].map(
      ([, name, bump]) => `\`${name}\` ${bump}`,
    );
    return `- ${summary.trim().replaceAll("\n", "\n  ")} (${bumps.join(", ")})`;
  });
  const released = changelogs.map((page) => `- [${splitTitle(page).title}](../${page.path})`);
  const markdown = blocks(
    "# Changelog",
    "The packages are released together, at one version. [Changing the contract](changing.md) says what each bump means.",
    ...(pending.length > 0 ? ["## Unreleased", pending.join("\n")] : []),
    "## Released",
    released.join("\n") || "Nothing has been released yet.",
  );
  return [{ path: "docs/changelog.md", markdown }, ...changelogs];
}
