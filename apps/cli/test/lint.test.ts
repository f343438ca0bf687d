import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { userNode } from "../../../test/support/user-node.ts";
import { clean, cli, faulty, project, request } from "./cli.ts";

const RULE = "mi/number-before-data";
const oldRequest = request.replace('"1.0"', '"0.9"');
const filesOf = ({ findings }) => findings.map(({ file }) => file);

describe("inputs", () => {
  test("the clean samples pass", () => {
    expect(project().lint(join(import.meta.dirname, "../samples/clean"))).toMatchObject({
      status: 0,
      findings: [],
      summary: { files: 3, runs: 3 },
    });
  });

  test("a folder is searched in order, for captures alone, and through no link twice", () => {
    const skipped = ["c/notes.md", "c/.git/a.sse", "c/node_modules/a.sse", "c/mi-wire.config.json"];
    const captures = ["c/a/z.LOG", "c/b.sse", "c/d.txt"];
    const { cwd, lint } = project(
      Object.fromEntries([...skipped, ...captures].reverse().map((name) => [name, faulty])),
    );
    symlinkSync("..", join(cwd, "c/a/loop"));
    expect(filesOf(lint("c", "./c/b.sse"))).toEqual(captures);
  });

  test.each([["."], ["a.request.json", "a.sse"], ["a.sse"]])(
    "the request beside a capture is linted once, with it: %s",
    (...paths) => {
      const report = project({ "a.sse": clean, "a.request.json": oldRequest }).lint(...paths);
      expect(report.findings).toMatchObject([
        { file: "a.request.json", rule: "mi/version-mismatch" },
      ]);
      expect(report.summary.files).toBe(1);
    },
  );

  test("--input replaces the request beside a capture", () => {
    const { lint } = project({ "a.sse": clean, "a.request.json": request, "r.json": oldRequest });
    expect(filesOf(lint("a.sse", "--input", "r.json"))).toEqual(["r.json"]);
  });

  test("a request with no capture is linted alone", () => {
    expect(filesOf(project({ "a.request.json": oldRequest }).lint("."))).toEqual([
      "a.request.json",
    ]);
  });

  test.each([
    ["a missing file", {}, "x.sse", 2],
    ["an empty file", { "x.sse": "" }, "x.sse", 1],
    ["a web page", { "x.sse": "<!doctype html><title>Sign in</title>" }, "x.sse", 1],
    ["a folder with no captures", { "x/notes.md": "" }, "x", 2],
  ])("%s is reported, and the next file is still linted", (_name, files, path, status) => {
    const report = project({ ...files, "a.sse": faulty }).lint(path, "a.sse");
    expect([report.status, filesOf(report)]).toEqual([status, [path, "a.sse"]]);
  });

  test("an unreadable request is reported, and its capture is still linted", () => {
    const report = project({ "a.sse": faulty }).lint("a.sse", "--input", "gone.json");
    expect([report.status, filesOf(report)]).toEqual([2, ["gone.json", "a.sse"]]);
  });

  test("a capture of many chunks is read whole", () => {
    const padded = faulty.replaceAll("\n\n", `\n\n: ${"é".repeat(40_000)}\n\n`);
    expect(project({ "a.sse": padded }).lint("a.sse").findings).toMatchObject([
      { rule: RULE, frame: 7 },
    ]);
  });

  test("standard input can be a redirected file", () => {
    const { status, stdout } = project({ "a.sse": faulty }).shell("mi-wire lint - < a.sse");
    expect([status, stdout]).toEqual([1, expect.stringContaining("<stdin>:15")]);
  });

  test("a finding in a live pipe prints before the pipe closes, and only once", async () => {
    const child = spawn(userNode, [cli, "lint", "-"]);

    let output = "";
    child.stdout.on("data", (chunk) => {
      output += chunk;
    });
    child.stdin.write(faulty);
    await once(child.stdout, "data");
    expect(output).toContain(RULE);
    child.stdin.end();
    expect(await once(child, "close")).toEqual([1, null]);
    expect(output.split(RULE)).toHaveLength(2);
  });
});

describe("settings", () => {
  test.each([
    [[], 1, ["error"]],
    [["--profile", "ag-ui"], 0, []],
    [["--rule", `${RULE}=off`], 0, []],
    [["--rule", `${RULE}=warning`, "--max-warnings", "1"], 0, ["warning"]],
    [["--rule", `${RULE}=warning`, "--max-warnings", "0"], 1, ["warning"]],
  ])("flags %j exit with %i", (flags, status, severities) => {
    const report = project({ "a.sse": faulty }).lint("a.sse", ...flags);
    expect([report.status, report.findings.map((f) => f.severity)]).toEqual([status, severities]);
  });

  test("the config file applies, with comments and a BOM, and flags win over it", () => {
    const { lint } = project({
      "a.sse": faulty,
      "mi-wire.config.json": `\ufeff{ // For now.\n "rules": { "${RULE}": "warning", }, }`,
      "other.json": '{ "profile": "ag-ui" }',
    });
    expect(lint("a.sse").summary).toMatchObject({ errors: 0, warnings: 1 });
    expect(lint("a.sse", "--rule", `${RULE}=error`).summary).toMatchObject({ errors: 1 });
    expect(lint(".", "--config", "other.json")).toMatchObject({ findings: [], status: 0 });
    expect(lint("a.sse", "--config", "other.json", "--profile", "mi").status).toBe(1);
  });

  test.each([
    ['{\n"rules" {} }', "Not valid JSON at line 2"],
    ["", "Not valid JSON at line 1"],
    ["[]", "The config must be a JSON object"],
    ['{ "rule": {} }', 'Unknown key "rule". Did you mean "rules"?'],
    ['{ "profile": null }', 'Unknown profile "null"'],
    ['{ "rules": [] }', '"rules" must be a JSON object'],
    ['{ "rules": { "nope": "off" } }', 'Unknown rule "nope"'],
    [`{ "rules": { "${RULE}": 0 } }`, 'Unknown severity "0"'],
  ])("the config %j is refused", (config, cause) => {
    const { run } = project({ "a.sse": clean, "mi-wire.config.json": config });
    const { status, stderr } = run("lint", "a.sse");
    expect([status, stderr]).toEqual([2, expect.stringContaining(`config.json: ${cause}`)]);
  });
});
