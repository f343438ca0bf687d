import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

const TOO_LONG = "A frame is longer than 33554432 characters.";
const TOO_MANY_LINES = "A frame is longer than 1048576 lines.";
const TOO_DEEP = "JSON is nested more than 256 levels deep.";
const TOO_LARGE = "413: The body is over 8388608 bytes.";

test.each([
  ["command", "endless line", `2: ${TOO_LONG}`],
  ["command", "deep nesting", `2: ${TOO_DEEP}`],
  ["command", "huge frame", `2: ${TOO_LONG}`],
  ["command", "endless frame", `2: ${TOO_MANY_LINES}`],
  ["client", "endless line", `failed: ${TOO_LONG}`],
  ["client", "deep nesting", `failed: ${TOO_DEEP}`],
  ["client", "huge frame", `failed: ${TOO_LONG}`],
  ["client", "endless frame", `failed: ${TOO_MANY_LINES}`],
  ["handler", "endless line", TOO_LARGE],
  ["handler", "deep nesting", `400: ${TOO_DEEP}`],
  ["handler", "huge frame", TOO_LARGE],
  ["handler", "endless frame", TOO_LARGE],
  ["relay", "endless line", `upstream_protocol: ${TOO_LONG}`],
  ["relay", "deep nesting", `upstream_protocol: ${TOO_DEEP}`],
  ["relay", "huge frame", `upstream_protocol: ${TOO_LONG}`],
  ["relay", "endless frame", `upstream_protocol: ${TOO_MANY_LINES}`],
])("in a heap of 128 MB, the %s refuses the %s", (part, input, message) => {
  const drill = join(import.meta.dirname, "fuzz/drill.ts");
  const args = ["--max-old-space-size=128", "--conditions=@mi-wire/source", drill, part, input];
  const output = execFileSync(process.execPath, args, { encoding: "utf8", timeout: 50_000 });
  expect(JSON.parse(output).message).toBe(message);
});
