import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setUp } from "./run.js";

/**
 * Packs every public package as it is built now, in place of the tarballs in `folder`.
 * pnpm adds the workspace's licence to each.
 * @param {string} folder
 * @returns {string[]} The tarballs' paths.
 */
export function packAll(folder) {
  const tarballs = () =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".tgz"))
      .map((name) => join(folder, name));
  mkdirSync(folder, { recursive: true });
  for (const stale of tarballs()) rmSync(stale);

  /** @type {{ path: string, private: boolean }[]} */
  const projects = JSON.parse(setUp("pnpm", "list", "--recursive", "--depth=-1", "--json"));
  for (const project of projects) {
    if (!project.private)
      setUp("pnpm", "--dir", project.path, "pack", "--pack-destination", folder);
  }
  return tarballs();
}
