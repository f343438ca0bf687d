import { execFile } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { root } from "../../scripts/run.js";
import { userNode } from "./user-node.ts";

/** For `describeWith`. */
export const GIT = { command: "git", install: "apt-get install git" };

/** Long enough to install and build with an empty cache. */
export const TIMEOUT = 600_000;

/** The environment of a user who has Node and npm, and none of the workspace's tools. */
const userEnv = {
  ...process.env,
  PATH: [dirname(userNode), "/usr/bin", "/bin"].join(delimiter),
  npm_config_audit: "false",
  npm_config_prefer_offline: "true",
};

/** Resolves to standard output. An unexpected exit code rejects, with all that was printed. */
export function sh(line, cwd, { env = userEnv, exitCode = 0 } = {}) {
  return new Promise((resolve, reject) => {
    execFile("sh", ["-c", line], { cwd, env }, (error, stdout, stderr) => {
      if ((error ? error.code : 0) === exitCode) resolve(stdout);
      else reject(new Error(`${line}\n${stdout}\n${stderr}`));
    });
  });
}

/** Makes a repository at `clone` from the working tree, with no history and no tags. */
export async function cloneTo(clone) {
  const listed = await sh("git ls-files -z --cached --others --exclude-standard", root);
  for (const file of listed.split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(clone, file));
  }
  const git = "git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false";
  await sh(`git init -q && git add -A && ${git} commit -qm snapshot`, clone);
}
