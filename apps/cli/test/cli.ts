// These tests run the built bundle, as a user does. `npm test` builds it first.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { userNode } from "../../../test/support/user-node.ts";

export const cli = join(import.meta.dirname, "../dist/mi-wire.cjs");

const sample = (name) => readFileSync(join(import.meta.dirname, "../samples", name), "utf8");

export const clean = sample("clean/turn.sse");
export const request = sample("clean/turn.request.json");
/** One error: mi/number-before-data, on line 15. */
export const faulty = sample("faulty/early-number.sse");

/** A temporary folder of these files, and ways to run the command in it. */
export function project(files = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "mi-wire-cli-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const options = { cwd, encoding: "utf8", maxBuffer: 2 ** 28 };
  const run = (...args) => spawnSync(userNode, [cli, ...args], options);
  return {
    cwd,
    run,
    lint(...args) {
      const { status, stdout } = run("lint", "--format", "json", ...args);
      return { status, ...JSON.parse(stdout) };
    },
    shell: (line) => shell(line, options),
  };
}

/** Runs a shell line in which `mi-wire` is the built command. */
function shell(line, options) {
  const script = `mi-wire() { "$NODE" "$CLI" "$@"; }\n${line}`;
  const env = { ...process.env, NODE: userNode, CLI: cli };
  return spawnSync("bash", ["-c", script], { encoding: "utf8", ...options, env });
}
