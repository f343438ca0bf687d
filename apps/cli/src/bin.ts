#!/usr/bin/env node
import { join } from "node:path";
import { loadWithCodeCache } from "./code-cache.ts";

const { exports, saveCache } = loadWithCodeCache<typeof import("./main.ts")>(
  join(import.meta.dirname, "main.cjs"),
);

exports.main(process.argv.slice(2), saveCache).then((code) => {
  process.exitCode = code;
});
