import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

const root = join(import.meta.dirname, "../../..");
const READER = `
import type { Tolerant } from ${JSON.stringify(join(root, "packages/contract/src/types.ts"))};
type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
declare const read: Tolerant<{ kind: "link"; extra?: Record<string, Json> }>;
const member = read.extra?.member;
export const first: Json | undefined = Array.isArray(member) ? member[0] : member;
read.kind = "from_a_newer_contract";
`;

it("lets a reader's code look inside free-form JSON", () => {
  const folder = mkdtempSync(join(tmpdir(), "mi-wire-types-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = {
    extends: join(root, "tsconfig.base.json"),
    compilerOptions: {
      noEmit: true,
      rootDir: "/",
      types: [],
      rewriteRelativeImportExtensions: false,
      allowImportingTsExtensions: true,
    },
    files: ["reader.mts"],
  };
  writeFileSync(join(folder, "reader.mts"), READER);
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const tsc = join(root, "node_modules/.bin/tsc");
  const { status, stdout } = spawnSync(tsc, ["-p", folder], { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
