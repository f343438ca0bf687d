import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { framesIn, lastMilestone } from "./milestones.ts";

test("a slice of the fuzzer finds nothing", () => {
  const main = join(import.meta.dirname, "main.ts");
  const args = ["--conditions=@mi-wire/source", main, "--cases=4000"];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(stderr).toBe("");
  expect(stdout).toBe("4000 cases from seed 1: 0 failed.\n");
});

test("the fuzzer's own judge sees a cut at every byte of a second run", () => {
  const started = 'data: {"type":"RUN_STARTED"}\r\n\r\n';
  const finished = 'data: {"type":\ndata: "RUN_FINISHED"}';
  const lastMilestoneIn = (text) =>
    lastMilestone(framesIn(Buffer.from(`${started}${finished}\n\n${started}${text}`)));
  expect(lastMilestoneIn(finished)).toBe("RUN_FINISHED");
  for (let length = 0; length < finished.length; length++)
    expect(lastMilestoneIn(finished.slice(0, length))).toBe("RUN_STARTED");
});
