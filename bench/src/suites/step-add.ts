import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { inScratchFolder } from "../cli.ts";
import { compare, type Result } from "../harness.ts";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TEXTS = ["--label", "Timing…", "--description", "Is timed.", "--owner", "agent"];

function multiplyIds(clone: string, copies: number): void {
  const folder = join(clone, "packages/contract/registries");
  for (const registry of readdirSync(folder)) {
    for (const file of readdirSync(join(folder, registry))) {
      const entry = JSON.parse(readFileSync(join(folder, registry, file), "utf8"));
      for (let copy = 1; copy < copies; copy++) {
        const id = `${entry.id}_v${copy}`;
        writeFileSync(join(folder, registry, `${id}.json`), JSON.stringify({ ...entry, id }));
      }
    }
  }
}

/** Returns what adds a step to a clone of HEAD. The first call, a warm-up round, sets the clone up. */
function adderIn(clone: string, copies: number): () => void {
  execFileSync("git", ["clone", "--quiet", ROOT, clone]);
  multiplyIds(clone, copies);
  let added = 0;
  return () =>
    execFileSync("npm", ["run", "step:add", "--", `time_step_v${added++}`, ...TEXTS], {
      cwd: clone,
      stdio: "pipe",
    });
}

export const measure = (): Promise<Result[]> =>
  inScratchFolder(async (cwd, node) => {
    const usual = adderIn(join(cwd, "usual"), 1);
    const timing = { clock: "wall", rounds: 3 } as const;
    return [
      await compare({
        ...timing,
        name: "npm run step:add",
        baseline: "empty Node",
        run: usual,
        runBaseline: () => node("-e", ""),
      }),
      await compare({
        ...timing,
        name: "npm run step:add, ten times the ids",
        baseline: "today's ids",
        target: 12,
        run: adderIn(join(cwd, "tenfold"), 10),
        runBaseline: usual,
      }),
    ];
  });
