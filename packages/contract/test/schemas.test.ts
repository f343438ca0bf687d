import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, it } from "vitest";
import { agUi } from "../src/schemas/ag-ui.ts";
import { emit, PAYLOADS, read } from "../src/schemas/index.ts";
import { documents } from "./documents.ts";

const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const schemaFile = (name) => json(new URL(`../generated/schema/${name}.json`, import.meta.url));
const [spec] = documents.widget;

it.each([
  ["a new field", "intent", { intent: "data_question", laterField: "high" }],
  ["a new unit", "basis", { records: { count: 1, unit: "not_a_registered_unit" } }],
  [
    "a new chart type",
    "widget",
    { ...spec, widgetSpec: { ...spec.widgetSpec, type: "not_a_registered_chart" } },
  ],
  ["a new step", "event", { type: "STEP_STARTED", stepName: "not_a_registered_step" }],
  ["a new payload", "event", { type: "CUSTOM", name: "mi.not_a_registered_payload", value: {} }],
])("readers survive %s, and writers refuse it", (_, name, value) => {
  expect(read[name].parse(value)).toEqual(value);
  expect(emit[name].safeParse(value).success).toBe(false);
});

it.each(["emit", "read"])("describes every field of the %s schemas", (mode) => {
  const names = PAYLOADS.map(({ fileName }) => fileName);
  const fields = [...names, "basis", "run-result", "approval", "decision"]
    .flatMap((name) => Object.values(schemaFile(`${mode}/${name}`).$defs))
    .flatMap(({ properties = {} }) => Object.entries(properties));
  expect(fields).not.toEqual([]);
  expect(fields.filter(([, field]) => !field.description)).toEqual([]);
});

describe.skipIf(!process.env.MI_WIRE_CORPUS)("AG-UI's schema fixtures", () => {
  it("all get their verdicts from the emit side, in zod and in JSON Schema", () => {
    const root = join(process.env.MI_WIRE_CORPUS, "ag-ui/schema-fixtures");
    const schema = schemaFile("emit/ag-ui-event");
    const ajv = new Ajv2020({ allowUnionTypes: true }).addSchema(schema);
    const files = readdirSync(root, { recursive: true }).filter((file) =>
      /(?<!\.expect)\.json$/.test(file),
    );
    expect(files).toHaveLength(184);
    for (const file of files) {
      const [definition, verdict] = file.split("/");
      const value = json(join(root, file));
      const verdicts = [
        agUi[definition].safeParse(value).success,
        ajv.validate(`${schema.$id}#/$defs/${definition}`, value),
      ];
      expect.soft(verdicts, file).toEqual([verdict === "valid", verdict === "valid"]);
    }
  });
});

it("checks a JSON pointer of any length", () => {
  const accepts = (path) =>
    emit.agUiEvent.safeParse({ type: "STATE_DELTA", delta: [{ op: "remove", path }] }).success;
  expect(["", "/", "/a~0b~1", "/ab".repeat(3_000_000)].map(accepts)).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(["a", "/a~", "/~2"].map(accepts)).toEqual([false, false, false]);
});
