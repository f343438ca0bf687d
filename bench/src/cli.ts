import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../apps/cli/dist/mi-wire.cjs", import.meta.url));

/** Throws on any exit code but 0, so a command that fails fast cannot pass. */
export type RunNode = (...args: string[]) => void;

export async function inScratchFolder<Result>(
  work: (cwd: string, node: RunNode) => Promise<Result>,
): Promise<Result> {
  const cwd = mkdtempSync(join(tmpdir(), "mi-wire-bench-"));
  try {
    return await work(cwd, (...args) =>
      execFileSync(process.execPath, args, { cwd, stdio: "ignore" }),
    );
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
