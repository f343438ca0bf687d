import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { userNode } from "../../../test/support/user-node.ts";
import { project } from "./cli.ts";

const example = join(import.meta.dirname, "../../../packages/conformance/examples/stock-client");
const adapter = join(example, "adapter.js");

const conformance = (...flags) => project().run("conformance", ...flags, "--", userNode, adapter);

test("the stock client's adapter is under 50 lines, and uses nothing of mi-wire", () => {
  const source = readFileSync(adapter, "utf8");
  expect(source.trimEnd().split("\n").length).toBeLessThan(50);
  expect(source.match(/(?<=from ")[^"]+/g)).toEqual(["node:readline", "@ag-ui/client"]);
});

test("it passes with its baseline", () => {
  const { status, stdout } = conformance("--baseline", join(example, "generated/baseline.json"));
  expect(status, stdout).toBe(0);
});

test("it fails without its baseline", () => {
  const { status, stdout } = conformance("--format", "json");
  const { passed, failed } = JSON.parse(stdout).summary;
  expect(status).toBe(1);
  expect(failed).toBeGreaterThan(0);
  expect(passed).toBeGreaterThan(failed);
});
