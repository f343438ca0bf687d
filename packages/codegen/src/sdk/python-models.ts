import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REGISTRY_OF } from "@mi-wire/contract";
import { type Files, NOTICE, ROOT } from "../files.ts";
import { SourceError } from "../registry-source.ts";
import { PYTHON_GENERATED, PYTHON_SDK } from "./python.ts";

const PAYLOADS = ["intent", "widget", "basis", "run-result", "approval", "decision"];
const SCHEMAS = join(ROOT, "packages/contract/generated/schema");

const SUMMARIES = {
  emit: "Payloads to send. They refuse unknown keys and unregistered ids.",
  read: "Payloads that were received. They keep unknown keys and ids.",
};
type Mode = keyof typeof SUMMARIES;

const OPTIONS = `--input-file-type jsonschema --output-model-type pydantic_v2.BaseModel
  --target-python-version 3.11 --formatters builtin --skip-root-model --disable-future-imports
  --base-class mi_wire.payload.Payload --snake-case-field --strict-types str int float bool
  --use-annotated --field-constraints --use-type-alias --enum-field-as-literal all
  --infer-union-discriminators --use-schema-description --use-field-description
  --use-single-line-docstring`.split(/\s+/);

/** Restates a part of a schema where the generated model would otherwise be wrong. */
function forPydantic(key: string, value: unknown): unknown {
  // Dates stay text, which keeps their offset and digits. Their pattern checks them.
  if (key === "format" && typeof value === "string") return undefined;
  // In pydantic's patterns \d matches the digits of every script.
  if (key === "pattern" && typeof value === "string") return value.replaceAll("\\d", "[0-9]");
  // A whole number in a cell stays an int.
  if (key === "type" && Array.isArray(value))
    return value.flatMap((type) => (type === "number" ? ["integer", type] : type));
  // For {} the generator declares __pydantic_extra__, which type checkers take for an argument.
  if (key === "additionalProperties" && JSON.stringify(value) === "{}") return true;
  return value;
}

/** Runs one of the SDK's locked tools as a filter. */
function pipe(input: string, ...command: string[]): string {
  const cwd = join(ROOT, PYTHON_SDK);
  try {
    return execFileSync("uv", ["run", "--quiet", ...command], {
      cwd,
      input,
      encoding: "utf8",
    });
  } catch (error) {
    throw new SourceError(`The Python models need uv and ${command[0]}. ${error}`);
  }
}

function modelsModule(mode: Mode, schemas: string): string {
  const $defs = Object.assign(
    {},
    ...PAYLOADS.map(
      (name) =>
        JSON.parse(readFileSync(join(schemas, mode, `${name}.json`), "utf8"), forPydantic).$defs,
    ),
  );
  const idTypes = Object.keys(REGISTRY_OF).filter((type) => mode === "emit" && type in $defs);
  const overrides = idTypes.map((type) => [type, `mi_wire.generated.ids.${type}`]);
  const source = pipe(
    JSON.stringify({ $defs }),
    "datamodel-codegen",
    ...OPTIONS,
    `--type-overrides=${JSON.stringify(Object.fromEntries(overrides))}`,
    `--custom-file-header=# ${NOTICE}\n"""${SUMMARIES[mode]}"""`,
  );
  const name = `--stdin-filename=src/mi_wire/generated/${mode}.py`;
  return pipe(pipe(source, "ruff", "check", "--quiet", "--fix-only", name), "ruff", "format", name);
}

export function pythonModels(schemas: string = SCHEMAS): Files {
  return {
    [`${PYTHON_GENERATED}/emit.py`]: modelsModule("emit", schemas),
    [`${PYTHON_GENERATED}/read.py`]: modelsModule("read", schemas),
  };
}
