import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { type Files, ROOT } from "./files.ts";
import { SourceError } from "./registry-source.ts";

// Each stage imports what the stages before it wrote, so it is loaded only when its turn comes.
const STAGES: (() => Promise<Files>)[] = [
  async () => (await import("./registry-files.ts")).registryFiles(),
  async () => (await import("./payload-files.ts")).payloadFiles(),
  async () => (await import("./schema-files.ts")).schemaFiles(),
  async () => (await import("./number-words.ts")).numberWordFiles(),
  async () => (await import("./label-files.ts")).labelFiles(),
  async () => (await import("./reference-pages.ts")).referencePages(),
  async () => (await import("./vector-files.ts")).vectorFiles(),
  async () => (await import("./sample-files.ts")).sampleFiles(),
  async () => (await import("./sdk/go.ts")).goFiles(),
  async () => (await import("./sdk/java.ts")).javaFiles(),
  async () => (await import("./sdk/python.ts")).pythonFiles(),
  async () => (await import("./python-adapter.ts")).pythonAdapterFiles(),
];

// These run other languages' generators. Their output depends on the payloads' shapes, not on the ids.
const MODEL_STAGES: typeof STAGES = [
  async () => (await import("./sdk/python-models.ts")).pythonModels(),
];

const checkOnly = process.argv.includes("--check");
const expected = new Set<string>();
const changed: string[] = [];

function update(path: string, content: string | undefined): void {
  const target = join(ROOT, path);
  if ((existsSync(target) ? readFileSync(target, "utf8") : undefined) === content) return;
  changed.push(path);
  if (checkOnly) return;
  if (content === undefined) {
    rmSync(target);
    return;
  }
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, content);
}

function leftovers(): string[] {
  const folders = new Set([...expected].map((path) => posix.dirname(path)));
  return [...folders]
    .filter(
      (folder) =>
        folder.includes("/generated") &&
        !folder.includes("/sdk-") &&
        existsSync(join(ROOT, folder)),
    )
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ name }) => `${folder}/${name}`),
    )
    .filter((path) => !expected.has(path));
}

try {
  for (const stage of process.argv.includes("--models") ? [...STAGES, ...MODEL_STAGES] : STAGES) {
    for (const [path, content] of Object.entries(await stage())) {
      expected.add(path);
      update(path, content);
    }
  }
  for (const path of leftovers()) update(path, undefined);
  for (const path of changed) console.error(`${checkOnly ? "stale" : "updated"}: ${path}`);
  if (checkOnly && changed.length > 0) throw new SourceError("Run npm run generate.");
} catch (error) {
  if (!(error instanceof SourceError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
