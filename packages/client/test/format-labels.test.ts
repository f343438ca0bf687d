import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { registries } from "@mi-wire/contract/registries";
import { afterAll, expect, test } from "vitest";
import { labelFiles } from "../../codegen/src/label-files.ts";

const folder = mkdtempSync(join(tmpdir(), "mi-wire-labels-"));
afterAll(() => rmSync(folder, { recursive: true }));

const source = (path) => JSON.stringify(fileURLToPath(new URL(`../src/${path}`, import.meta.url)));

test("labels that lack an id do not compile", () => {
  writeFileSync(
    join(folder, "own.mts"),
    `import type { Labels } from ${source("format/index.ts")};
     import { en } from ${source("labels/en.ts")};
     const { query_data, ...steps } = en.steps;
     export const whole: Labels = { ...en, steps: { ...steps, query_data: "Buscando…" } };
     export const lacking: Labels = { ...en, steps };`,
  );
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const flags =
    "--noEmit --strict --skipLibCheck --module nodenext --allowImportingTsExtensions --customConditions @mi-wire/source";
  const { stdout } = spawnSync(process.execPath, [tsc, ...flags.split(" "), "own.mts"], {
    cwd: folder,
    encoding: "utf8",
  });
  expect(stdout.match(/^.*error TS.*$/gm)).toEqual([
    expect.stringMatching(/^own\.mts\(5,.*'query_data' is missing/),
  ]);
});

test("a missing translation is English, and a label stays text in generated source", async () => {
  const label = "\"}; */ `\\ ' \n\u2028</script>";
  const files = labelFiles({ ...registries, steps: [{ id: "new_step", labels: { en: label } }] });
  const path = join(folder, "de.mjs");
  writeFileSync(path, files["packages/client/src/generated/labels-de.ts"]);
  expect((await import(path)).registered.steps).toEqual({ new_step: label });
});
