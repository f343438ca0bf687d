import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../../..");

/** A page, before it is rendered. */
export interface Page {
  /** From the repository's root. Relative links start here, and it decides the page's address. */
  path: string;
  /** Plain Markdown, whose first heading is the title. */
  markdown: string;
}

export const read = (path: string): string => readFileSync(join(ROOT, path), "utf8");
export const find = (...patterns: string[]): string[] => globSync(patterns, { cwd: ROOT }).sort();

/** The Markdown files that the site renders in place. */
export const writtenPaths = (): string[] =>
  find(
    "docs/**/*.md",
    "vectors/**/README.md",
    "packages/sdk-*/README.md",
    "apps/example-*/README.md",
    "CONTRIBUTING.md",
  );

/** The address of the page made from a Markdown file, without the base path. */
export function routeOf(path: string): string {
  return path
    .replace(/(\/README)?\.md$/, "")
    .replace(/^docs\/generated\//, "reference/")
    .replace(/^docs\//, "")
    .replace(/^packages\/sdk-(\w+)$/, "sdk/$1")
    .replace(/^apps\/example-/, "examples/")
    .replace(/^(?:packages|apps)\/(.+)\/CHANGELOG$/, "changelog/$1")
    .toLowerCase();
}
