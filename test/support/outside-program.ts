import { spawnSync } from "node:child_process";
import { describe, test } from "vitest";

export interface OutsideProgram {
  /** Its name on the PATH. */
  command: string;
  /** The command that gets it, such as `apt-get install nginx`. */
  install: string;
}

/** Separates a skipped suite's name from the program that it needs. */
export const NEEDS = ": needs ";

/** A suite that needs an outside program. Without it the suite is skipped, or fails in CI. */
export function describeWith(program: OutsideProgram, name: string, suite: () => void): void {
  const isInstalled = spawnSync("sh", ["-c", 'command -v "$0"', program.command]).status === 0;
  const nameWithReason = `${name}${NEEDS}${program.command} (${program.install})`;
  if (isInstalled) describe(name, suite);
  else if (process.env.CI !== "true") describe.skip(nameWithReason, suite);
  else {
    test(name, () => {
      throw new Error(nameWithReason);
    });
  }
}
