import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as faultsModule from "../src/generated/faults.ts";
import * as guardsModule from "../src/generated/guards.ts";
import { emit, PAYLOADS, read } from "../src/schemas/index.ts";
import { documents } from "./documents.ts";

const [faults, guards] = [{ ...faultsModule }, { ...guardsModule }];
const ajv = addFormats(new Ajv2020({ strict: true, allowUnionTypes: true }));
const capitalise = (name) => name[0].toUpperCase() + name.slice(1);

function compile(mode, name) {
  const file = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return ajv.compile(
    JSON.parse(
      readFileSync(new URL(`../generated/schema/${mode}/${file}.json`, import.meta.url), "utf8"),
    ),
  );
}

function* places(holder) {
  for (const key of Object.keys(holder)) {
    yield [holder, key];
    if (typeof holder[key] === "object" && holder[key] !== null) yield* places(holder[key]);
  }
}

const awkward = [
  null,
  true,
  0,
  -1,
  1.5,
  2 ** 53,
  "",
  "x",
  "usd",
  "2026-02-30",
  "2024-02-29",
  "2026-10-01T06:00Z",
  "2026-10-01T06:00:00",
  "/a~2",
  "mi.not_a_registered_payload",
  [],
  [null],
  {},
];

function mutated(samples) {
  const ownParts = [...places(samples)].map(([holder, key]) => holder[key]);
  const edit = fc.record({
    place: fc.nat(),
    action: fc.constantFrom("set", "set", "delete", "add"),
    value: fc.oneof(fc.constantFrom(...awkward), fc.constantFrom(...ownParts)),
    key: fc.constantFrom(
      "extra",
      "metadata",
      "timestamp",
      "rawEvent",
      "name",
      "code",
      "constructor",
    ),
  });
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 2 }))
    .map(([sample, edits]) => {
      const root = [structuredClone(sample)];
      for (const { place, action, value, key } of edits) {
        const all = [...places(root)];
        const [holder, at] = all[place % all.length];
        if (action === "set" || Array.isArray(holder)) holder[at] = structuredClone(value);
        else if (action === "add") holder[key] = structuredClone(value);
        else delete holder[at];
      }
      return root[0];
    });
}

describe.each(Object.keys(emit))("%s", (name) => {
  const samples = documents[name] ?? PAYLOADS.find(({ key }) => key === name).examples;

  it("gets the same verdict from zod, JSON Schema, the guards and the fault finder", async () => {
    const [emitJson, readJson] = [compile("emit", name), compile("read", name)];
    const seen = new Set();
    const property = fc.property(mutated(samples.length > 0 ? samples : [{}]), (value) => {
      const emits = emit[name].safeParse(value).success;
      const reads = read[name].safeParse(value).success;
      seen.add(`${emits} ${reads}`);
      const verdicts = [
        emitJson(value),
        guards[`is${capitalise(name)}`](value),
        faults[`${name}Faults`](value).length === 0,
      ];
      const readVerdicts = [readJson(value), guards[`isRead${capitalise(name)}`](value)];
      return (
        verdicts.every((verdict) => verdict === emits) &&
        readVerdicts.every((verdict) => verdict === reads)
      );
    });
    await fc.assert(property, { seed: 29, numRuns: 4000 });
    // Whatever may be emitted may be read, and the full samples reach the three other cases.
    expect(seen).not.toContain("true false");
    if (name in documents)
      expect([...seen].sort()).toEqual(["false false", "false true", "true true"]);
  });

  it("accepts its samples", () => {
    for (const sample of samples) expect(faults[`${name}Faults`](sample)).toEqual([]);
  });
});
