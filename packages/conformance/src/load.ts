import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { z } from "zod";
import { withCharts } from "./charts.ts";
import { ConformanceError } from "./errors.ts";
import { parseAs, readJson } from "./json-file.ts";
import { roles } from "./roles/index.ts";
import { ROLES, roleOf, type Vector } from "./vector.ts";

const Listing = z.object({
  vectors: z.array(
    z.object({
      id: z.string().regex(new RegExp(`^(${ROLES.join("|")})/`), "An id starts with its role"),
    }),
  ),
});

function filesIn(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).sort();
  const isVectors = (name: string): boolean =>
    name.endsWith(".json") &&
    !/^(vector\.schema|requirements)\.json$/.test(name) &&
    !name.split(sep).some((part) => part.startsWith("."));
  return names.filter(isVectors).map((name) => join(path, name));
}

/** Reads and checks the vectors in these files and folders. */
export function loadVectors(paths: readonly string[]): Vector[] {
  const fileOf = new Map<string, string>();
  return paths.flatMap(filesIn).flatMap((file) => {
    const content = withCharts(readJson(file), file);
    const { vectors } = parseAs(Listing, content, `${file} is not a file of vectors`);
    return (vectors as Vector[]).map((vector) => {
      const first = fileOf.get(vector.id);
      if (first)
        throw new ConformanceError(`The vector ${vector.id} is in ${first}, and again in ${file}.`);
      fileOf.set(vector.id, file);
      return parseAs(
        roles[roleOf(vector)].schema,
        vector,
        `${file}: ${vector.id} is not a valid vector`,
      );
    });
  });
}
