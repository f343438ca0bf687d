// Puts pnpm, the workspace's programs and a suitable Node on the PATH of the steps that follow.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { root, setUp } from "./run.js";

const tools = join(root, ".tools");
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

/** Whether the caller's Node runs the compiler and the bundler. */
export const nodeCanBuild =
  major > 22 || (major === 22 ? minor >= 12 : major === 20 && minor >= 19);

/** Whether it also runs vitest, changesets and TypeScript sources. */
export const nodeCanDevelop = major >= 24 || (major === 22 && minor >= 23);

/**
 * @param {boolean} isNodeNewEnough Whether the caller's Node can run the task.
 * @param {...string} installArgs
 */
export function installWorkspace(isNodeNewEnough, ...installArgs) {
  process.env.TURBO_TELEMETRY_DISABLED = "1";
  // Tests of published code run on the Node that the user has, which may be the oldest supported.
  process.env.MI_WIRE_USER_NODE ??= process.execPath;
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const nodeVersion = readFileSync(join(root, ".node-version"), "utf8").trim();
  const pnpmFolder = installTool(packageManager);
  prependToPath(isNodeNewEnough ? dirname(process.execPath) : installTool(`node@${nodeVersion}`));
  prependToPath(pnpmFolder);
  prependToPath(join(root, "node_modules", ".bin"));
  if (!existsSync(join(root, "node_modules"))) console.error("Installing dependencies");
  setUp("pnpm", "install", "--frozen-lockfile", ...installArgs);
}

/** @param {string} folder */
function prependToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/**
 * Installs one program from the npm registry into `.tools/`, and returns the folder that holds it.
 * @param {string} spec Such as `pnpm@12.31.0`.
 */
function installTool(spec) {
  const [program = ""] = spec.split("@");
  const prefix = join(tools, spec.replace("@", "-"));
  const bin = join(prefix, "node_modules", ".bin");
  if (existsSync(join(bin, program))) return bin;
  console.error(`Installing ${spec} into .tools/`);
  // These override what this npm would inherit, as from an outer `npm install --global`. The
  // package's install script and optional dependencies supply the binary for this platform.
  const settings = ["--global=false", "--include=optional", "--ignore-scripts=false"];
  setUp("npm", "install", "--prefix", prefix, ...settings, "--no-audit", spec);
  return bin;
}
