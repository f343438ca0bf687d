import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compare, type Result } from "../harness.ts";
import { sseFrames } from "../workload.ts";

const CLI = fileURLToPath(new URL("../../../apps/cli/dist/mi-wire.cjs", import.meta.url));

export async function measure(): Promise<Result[]> {
  const cwd = mkdtempSync(join(tmpdir(), "mi-wire-bench-"));
  // Throws on any exit code but 0, so a command that fails fast cannot pass.
  const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd, stdio: "pipe" });
  try {
    writeFileSync(join(cwd, "one-turn.sse"), Buffer.concat(sseFrames(1)));
    writeFileSync(join(cwd, "empty.cjs"), "");
    return [
      await compare({
        name: "mi-wire lint on one turn, wall time",
        baseline: "empty Node",
        target: 1.5,
        clock: "wall",
        rounds: 41,
        run: () => node(CLI, "lint", "one-turn.sse"),
        runBaseline: () => node("empty.cjs"),
      }),
    ];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
