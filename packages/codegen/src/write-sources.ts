import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Files, ROOT } from "./files.ts";
import { execute, generate } from "./task.ts";

/** Writes source files, formats them and regenerates. On a failure it restores them, as the generator does its own. */
export function writeSources(files: Files): void {
  const before = Object.keys(files)
    .map((path) => join(ROOT, path))
    .map((path) => [path, existsSync(path) && readFileSync(path)] as const);
  try {
    for (const [path, content] of Object.entries(files)) writeFileSync(join(ROOT, path), content);
    execute("biome", "format", "--write", ...Object.keys(files));
    generate();
  } catch (error) {
    for (const [path, content] of before) {
      if (content) writeFileSync(path, content);
      else rmSync(path, { force: true });
    }
    throw error;
  }
  console.log(`Wrote ${Object.keys(files).join(", ")} and the generated files.`);
}
