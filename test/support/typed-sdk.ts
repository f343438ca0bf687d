import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect } from "vitest";
import { type Files, ROOT } from "../../packages/codegen/src/files.ts";
import { loadVectors, runVectors } from "../../packages/conformance/src/index.ts";
import { registries } from "../../packages/contract/src/generated/registries.ts";
import type { Registries } from "../../packages/contract/src/index.ts";

export const GO = { command: "go", install: "micromamba install -c conda-forge go" };
export const MAVEN = { command: "mvn", install: "apt-get install maven default-jdk-headless" };
export const UV = { command: "uv", install: "pip install uv, or conda-forge's uv" };

/** Long enough to download a toolchain's dependencies. */
export const COLD_MS = 600_000;

/** The standard output of a program that must succeed. */
export function outputOf(cwd: string, program: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}

/** A folder outside the checkout, which lasts as long as the suite. */
export function suiteFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "mi-wire-sdk-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A README's first block in a language, and the lines that its comments say it prints. */
export function readmeExample(sdk: string, language: string): { code: string; prints: string } {
  const readme = readFileSync(join(sdk, "README.md"), "utf8");
  const code = readme.split(`\`\`\`${language}\n`)[1]?.split("```")[0] ?? "";
  const prints = [...code.matchAll(/println\(.*\);? \/\/ (.*\n)/gi)].map(([, line]) => line);
  return { code, prints: prints.join("") };
}

export async function expectPayloadVectorsToPass(adapter: string[]): Promise<void> {
  const vectors = loadVectors([join(ROOT, "vectors/payload")]);
  const { outcomes, summary, aborted } = await runVectors({ vectors, adapter, timeoutMs: 30_000 });
  expect(aborted).toBeUndefined();
  expect(outcomes.filter(({ status }) => status !== "passed")).toEqual([]);
  expect(summary.passed).toBe(vectors.length);
}

export const AWKWARD_TEXT =
  'a "b" \\ */ """ \\u000a \\user `` \'\' <b> & @deprecated {@code\n//go:build x\r\n\u2028\ufeff\0 日本 📦 $& %s';

/** Steps whose ids are keywords or nearly collide, and whose descriptions look like code. */
export function awkwardRegistries(): Registries {
  const step = (id: string): Registries["steps"][number] => ({
    id,
    description: AWKWARD_TEXT,
    owner: "agent",
    since: "0.1.0",
    labels: { en: AWKWARD_TEXT },
    readsData: true,
  });
  const added = ["class", "func", "value", "values", "known", "s", "top5", "top_5"].map(step);
  const retired = { ...step("retired"), deprecated: { since: "0.2.0", successor: "class" } };
  const awkward = [...added, retired];
  const others = registries.steps.filter(({ id }) => !awkward.some((each) => each.id === id));
  return {
    ...registries,
    steps: [...others, ...awkward],
    errors: registries.errors.map((error) => ({ ...error, retryable: false })),
  };
}

export const changedPaths = (before: Files, after: Files): string[] =>
  Object.keys(after).filter((path) => before[path] !== after[path]);
