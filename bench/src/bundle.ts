import { equal } from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";

const ENTRY = fileURLToPath(new URL("entry.js", import.meta.url));

/** What a page downloads for these exports, minified. */
export async function bundle(source: string): Promise<string> {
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
    output: { minify: true, comments: false, codeSplitting: false },
    write: false,
  });
  equal(output[0].imports.length, 0, `The bundle leaves out ${output[0].imports}.`);
  return output[0].code;
}
