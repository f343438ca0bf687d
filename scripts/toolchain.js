// Puts pnpm, the workspace's programs and a suitable Node on the PATH of the steps that follow.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { root, setUp, TaskFailure } from "./run.js";

const tools = join(root, ".tools");
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

/** Whether the caller's Node runs the compiler and the bundler. */
export const nodeCanBuild =
  major > 22 || (major === 22 ? minor >= 12 : major === 20 && minor >= 19);

/** Whether it also runs vitest, changesets and TypeScript sources. */
export const nodeCanDevelop = major >= 24 || (major === 22 && minor >= 23);

/**
 * @param {boolean} callersNodeSuits
 * @param {...string} installArgs
 */
export function installWorkspace(callersNodeSuits, ...installArgs) {
  process.env.TURBO_TELEMETRY_DISABLED = "1";
  // Tests of published code run on the Node that the user has, which may be the oldest supported.
  process.env.MI_WIRE_USER_NODE ??= process.execPath;
  prependToPath(callersNodeSuits ? dirname(process.execPath) : installNode());
  prependToPath(installPnpm());
  prependToPath(join(root, "node_modules", ".bin"));
  if (!existsSync(join(root, "node_modules"))) console.error("Installing dependencies");
  setUp("pnpm", "install", "--frozen-lockfile", ...installArgs);
}

/** @param {string} folder */
function prependToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

function installNode() {
  const version = readFileSync(join(root, ".node-version"), "utf8").trim();
  const prefix = join(tools, `node-${version}`);
  const bin = join(prefix, "bin");
  if (existsSync(join(bin, "node"))) return bin;
  if (spawnSync("micromamba", ["--version"]).error) {
    throw new TaskFailure(
      `This task cannot run on Node ${process.versions.node}. Switch to Node ${version}, ` +
        "or install micromamba, with which it fetches its own Node into .tools/.",
    );
  }
  console.error(`Installing Node ${version} into .tools/`);
  const channel = ["--override-channels", "--channel", "conda-forge"];
  setUp("micromamba", "create", "-qy", "--prefix", prefix, ...channel, `nodejs=${version}`);
  return bin;
}

function installPnpm() {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const prefix = join(tools, packageManager.replace("@", "-"));
  const bin = join(prefix, "node_modules", ".bin");
  if (existsSync(join(bin, "pnpm"))) return bin;
  console.error(`Installing ${packageManager} into .tools/`);
  // An outer `npm install --global` or `--omit=optional` hands its settings down to this one.
  const local = ["--prefix", prefix, "--global=false", "--include=optional"];
  setUp("npm", "install", ...local, "--no-audit", packageManager);
  return bin;
}
