import { doesNotMatch, equal } from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";
import type { Result } from "../harness.ts";

const BUDGET = 9500;
const ENTRY = fileURLToPath(new URL("entry.js", import.meta.url));

/** What a page downloads for these exports, minified. */
async function bundle(source: string): Promise<string> {
  const { output } = await build({
    input: ENTRY,
    platform: "browser",
    // Sources, so that a stale build cannot be measured.
    resolve: { conditionNames: ["@mi-wire/source", "browser", "import", "default"] },
    plugins: [
      {
        name: "entry",
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? source : null),
      },
    ],
    output: { minify: true, codeSplitting: false },
    write: false,
  });
  equal(output[0].imports.length, 0, `The bundle leaves out ${output[0].imports}.`);
  return output[0].code;
}

function size(name: string, code: string, target?: number): Result {
  return {
    name: `Gzipped bundle: ${name}`,
    unit: "B",
    value: gzipSync(code).length,
    baseline: "budget",
    baselineValue: BUDGET,
    target,
  };
}

export async function measure(): Promise<Result[]> {
  const client = await bundle(`
    export { createThread } from "@mi-wire/client";
    export { createFormatter } from "@mi-wire/client/format";
    export { en } from "@mi-wire/client/labels/en";`);
  doesNotMatch(client, /\beval\b|\bFunction\s*[(`]/, "The client bundle evaluates code.");
  return [
    size("mi-wire, with English", client, 1),
    size("HttpAgent", await bundle('export { HttpAgent } from "@ag-ui/client";')),
  ];
}
