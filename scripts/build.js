import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, setUp } from "./run.js";

/**
 * Builds every package, or those that turbo's `--filter` options select.
 * @param {...string} filters
 */
export function build(...filters) {
  removeOutdatedBuilds(filters);
  setUp("turbo", "run", "build", ...filters);
}

export function buildCommand() {
  build("--filter=@mi-wire/cli");
}

/** The site's reference quotes the built command's help, and TypeDoc's pages. */
export function buildSite() {
  buildCommand();
  runInSite("typedoc");
  runInSite("astro", "build");
}

/** @param {...string} args */
export function runInSite(...args) {
  process.env.ASTRO_TELEMETRY_DISABLED = "1";
  run("pnpm", "--dir=apps/docs", "exec", ...args);
}

/**
 * Both tsc and turbo's cache write over `dist/` without emptying it, so a deleted vector or module
 * would stay there. This removes each `dist/` that was built from other inputs than today's.
 * @param {string[]} filters
 */
function removeOutdatedBuilds(filters) {
  /** @type {{ tasks: { directory: string, command: string, hash: string }[] }} */
  const { tasks } = JSON.parse(setUp("turbo", "run", "build", "--dry=json", ...filters));
  for (const { directory, command, hash } of tasks) {
    // Turbo also lists the packages that have no such script.
    if (command === "<NONEXISTENT>") continue;
    const stateFolder = join(root, directory, ".turbo");
    const hashFile = join(stateFolder, "dist-hash");
    if (existsSync(hashFile) && readFileSync(hashFile, "utf8") === hash) continue;
    rmSync(join(root, directory, "dist"), { recursive: true, force: true });
    mkdirSync(stateFolder, { recursive: true });
    writeFileSync(hashFile, hash);
  }
}
