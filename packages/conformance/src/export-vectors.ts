import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { withCharts } from "./charts.ts";

function plainText(file: string): string {
  const text = readFileSync(file, "utf8");
  if (!file.endsWith(".json")) return text;
  const content: unknown = JSON.parse(text);
  const plain = withCharts(content, file);
  return isDeepStrictEqual(plain, content) ? text : `${JSON.stringify(plain, null, 2)}\n`;
}

/** Copies the vectors and their pages with every chart written out, and counts the files. */
export function exportVectors(from: string, to: string): number {
  const names = readdirSync(from, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(json|md)$/.test(name),
  );
  for (const name of names) {
    mkdirSync(dirname(join(to, name)), { recursive: true });
    writeFileSync(join(to, name), plainText(join(from, name)));
  }
  return names.length;
}
