import { find, type Page, read } from "../repository.ts";

/** Where typedoc.config.js writes. */
const FOLDER = "apps/docs/.api/";

export function apiPages(): Page[] {
  const paths = find(`${FOLDER}**/*.md`);
  if (paths.length === 0) throw new Error("TypeDoc has not run. Build with npm run docs:build.");
  return paths.map((path) => ({
    path: path.replace(FOLDER, "docs/generated/api/"),
    markdown: read(path),
  }));
}
