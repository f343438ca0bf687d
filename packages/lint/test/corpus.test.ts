import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { lint } from "../src/index.ts";
import { run, say, table } from "../src/samples.ts";

const corpus = process.env.MI_WIRE_CORPUS;
const read = (...path) => readFileSync(join(corpus, ...path), "utf8");

describe.skipIf(!corpus)("the outside corpus", () => {
  it("gives AG-UI's 65 stream fixtures their verdicts", () => {
    const expectations = Object.entries(JSON.parse(read("ag-ui/linter-expectations.json")));
    expect(expectations).toHaveLength(65);
    for (const [name, { linter }] of expectations) {
      const { findings, errors } = lint(read(`ag-ui/streams/${name}.json`), { profile: "ag-ui" });
      const telling = findings.filter(({ rule }) => rule !== "ag-ui/version-missing");
      if (linter === "policy") expect.soft(telling, name).not.toEqual([]);
      else expect.soft(errors > 0, name).toBe(linter === "error");
    }
  });

  it("finds no leaked value or garbled text in what people wrote", () => {
    const lines = ["tata-dev", "tatqa-dev"].flatMap((name) =>
      read(`chart-text/${name}.jsonl`).trim().split("\n"),
    );
    const findings = lines.flatMap((line) => {
      const { sentences, table: rows } = JSON.parse(line);
      const cells = table({ type: "string" }, ...rows.flat().map(String));
      return lint(run(cells, say(sentences.join(" "))).capture).findings;
    });
    expect(lines.length).toBeGreaterThan(100);
    expect(findings.filter(({ rule }) => /leaked|garbled/.test(rule))).toEqual([]);
  });

  it("finds only these errors in other frameworks' recordings", () => {
    const errors = {};
    for (const { file } of JSON.parse(read("recorded/index.json"))) {
      const { findings } = lint(read("recorded", file), { profile: "ag-ui" });
      const rules = new Set(
        findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule),
      );
      if (rules.size) errors[file] = [...rules].join(" ");
    }
    const fragment = "ag-ui/run-not-started ag-ui/truncated";
    const langGraph = ["changesBackground", "retainsMemory", "sendsAndReceivesMessage"].flatMap(
      (name) =>
        ["py", "ts"].map((sdk) => [`langgraph/${sdk}-${name}.jsonl`, "ag-ui/run-id-mismatch"]),
    );
    expect(errors).toEqual({
      ...Object.fromEntries(langGraph),
      "dart/multi-line-data-fields.sse": fragment,
      "dart/with-event-ids-and-retry.sse": fragment,
      "dart/unicode-and-special-characters.sse": fragment,
      "copilotkit/single-tool-call.sse": "ag-ui/invalid-event",
    });
  });
});

describe.skipIf(!corpus || !existsSync(join(corpus, "../examples")))(
  "the contract's examples",
  () => {
    it.each(["turn", "approval", "resume"])("%s is clean", (name) => {
      const request = { file: "request", text: read(`../examples/${name}.request.json`) };
      expect(lint(read(`../examples/${name}.sse`), { request }).findings).toEqual([]);
    });
  },
);
