import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeWith } from "./support/outside-program.ts";

const folder = join(import.meta.dirname, "../.github/workflows");

describeWith(
  { command: "actionlint", install: "micromamba install -c conda-forge actionlint" },
  "the workflows",
  () => {
    test.each(readdirSync(folder))("%s passes actionlint", (file) => {
      expect(spawnSync("actionlint", [join(folder, file)], { encoding: "utf8" })).toMatchObject({
        status: 0,
        stdout: "",
      });
    });
  },
);
