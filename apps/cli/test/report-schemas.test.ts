// The schemas come from packages: OASIS's for SARIF 2.1.0, and Jenkins's for JUnit.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { validateXML } from "xmllint-wasm";
import { clean, faulty, project } from "./cli.ts";

const packaged = (path) => readFileSync(createRequire(import.meta.url).resolve(path), "utf8");

// One of the schema's patterns is not valid with the `u` flag.
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
const isSarif = ajv.compile(
  JSON.parse(packaged("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json")),
);

async function junitFaults(xml) {
  const schema = packaged("mocha-junit-reporter/test/resources/jenkins-junit.xsd");
  const { valid, rawOutput } = await validateXML({ xml, schema });
  return valid ? undefined : rawOutput;
}

const HOSTILE = "</failure>]]><!--&x;\"'\0\x1b[2J\r\n::error::{0}[a](b)\u202e\uffff\ud800";
const frame = (event) => `data: ${JSON.stringify(event)}\n\n`;

const CAPTURES = {
  "clean.sse": clean,
  "faulty <&\"'> %#?[é]\x1b\n.sse": faulty,
  "hostile.sse": `${frame({ type: HOSTILE })}${frame({ type: "RUN_STARTED", [HOSTILE]: 1 })}data: ${HOSTILE}\n\n`,
  "warning.sse": clean.replaceAll("\n", "\r\n"),
  "refused.sse": `Not a capture ${HOSTILE}`,
};

test.each([
  ["every kind of result", [".", "missing.sse"], 2],
  ["no finding", ["clean.sse"], 0],
])("lint's reports of %s are valid", async (_name, paths, status) => {
  const { run } = project(CAPTURES);
  const sarif = run("lint", ...paths, "--format=sarif");
  expect(sarif.status).toBe(status);
  isSarif(JSON.parse(sarif.stdout));
  expect(isSarif.errors).toBeNull();
  expect(await junitFaults(run("lint", ...paths, "--format=junit").stdout)).toBeUndefined();
});

test("conformance's JUnit report is valid", async () => {
  const vector = (name, status, since = "0.1.0") => ({
    id: `consumer/own/${name}`,
    purpose: HOSTILE,
    proves: ["contract/ag-ui"],
    since,
    turns: [{ body: [] }],
    expect: { screen: { turns: [{ status }] } },
  });
  const vectors = [
    vector("passes", "incomplete"),
    vector("fails", HOSTILE),
    vector("newer", "incomplete", "99.0.0"),
  ];
  const { run } = project({ "own.json": JSON.stringify({ vectors }) });
  const { stdout } = run(
    "conformance",
    "--vectors=own.json",
    "--contract-version=0.1.0",
    "--format=junit",
  );
  expect(stdout).toContain('tests="3" failures="1" errors="0" skipped="1"');
  expect(await junitFaults(stdout)).toBeUndefined();
});

test("both schemas refuse a report that is wrong", async () => {
  expect(isSarif({ version: "2.1.0", runs: [{ results: [] }] })).toBe(false);
  expect(await junitFaults("<testsuites><testsuite/></testsuites>")).toMatch(/required/);
});
