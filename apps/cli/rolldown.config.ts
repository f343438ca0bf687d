import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "rolldown";

const GENERATED = "../../packages/contract/generated";

/** The files that the command ships beside its code. */
const assets: Plugin = {
  name: "assets",
  generateBundle() {
    const copy = (from: string, fileName: string): void => {
      this.emitFile({ type: "asset", fileName, source: readFileSync(from) });
    };
    copy(`${GENERATED}/registries.json`, "export/registries/registries.json");
    for (const side of ["emit", "read"]) {
      for (const name of readdirSync(`${GENERATED}/schema/${side}`)) {
        copy(`${GENERATED}/schema/${side}/${name}`, `export/schema/${side}/${name}`);
      }
    }
    for (const name of ["jsonc-parser", "fastest-levenshtein"]) {
      copy(`../../packages/lint/node_modules/${name}/LICENSE.md`, `licenses/${name}.md`);
    }
  },
};

/** Loading zod takes longer than all the rest of a run. */
const withoutZod: Plugin = {
  name: "without-zod",
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === "chunk" && file.moduleIds.some((id) => id.includes("/node_modules/zod/"))) {
        this.error(`${file.fileName} holds zod. Import the contract's guards, not its schemas.`);
      }
    }
  },
};

export default defineConfig({
  input: { "mi-wire": "src/main.ts" },
  platform: "node",
  resolve: {
    conditionNames: ["@mi-wire/source", "import", "node", "default"],
    // jsonc-parser's `main` is a UMD file, whose imports no bundler can follow.
    mainFields: ["module", "main"],
  },
  transform: { target: "node20" },
  plugins: [assets, withoutZod],
  // An import that cannot be resolved is only a warning, and would ship as a missing dependency.
  onLog: (level, log, handle) => handle(level === "warn" ? "error" : level, log),
  output: {
    // CommonJS starts faster: Node does not have to set up its ES module loader.
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name].cjs",
    // What the commands share loads faster as one file than as several.
    codeSplitting: { groups: [{ name: "core", test: /packages\/(contract|stream|lint)\// }] },
    cleanDir: true,
    minify: true,
  },
});
