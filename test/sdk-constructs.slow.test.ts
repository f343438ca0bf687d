// Generates each SDK with extra payloads that hold every supported zod construct, and runs it.
import { cpSync, readFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { DOCUMENTS } from "../packages/codegen/src/documents.ts";
import { type Files, ROOT } from "../packages/codegen/src/files.ts";
import { goFiles } from "../packages/codegen/src/sdk/go.ts";
import { javaFiles } from "../packages/codegen/src/sdk/java.ts";
import { PYTHON_SDK, pythonFiles } from "../packages/codegen/src/sdk/python.ts";
import { CONSTRUCT_DOCUMENTS } from "../packages/codegen/test/every-construct.ts";
import { registries } from "../packages/contract/src/generated/registries.ts";
import { describeWith } from "./support/outside-program.ts";
import { expectVerdictsOfZod } from "./support/payload-mutations.ts";
import { COLD_MS, GO, MAVEN, outputOf, suiteFolder, UV, writeFiles } from "./support/typed-sdk.ts";

vi.setConfig({ testTimeout: COLD_MS, hookTimeout: COLD_MS });

const ALL_DOCUMENTS = [...DOCUMENTS, ...CONSTRUCT_DOCUMENTS];
const options = { documents: CONSTRUCT_DOCUMENTS };

/** A copy of an SDK without its build output, with newly generated files. */
function copyOfSdk(path: string, generate: (...args) => Files): string {
  const root = suiteFolder();
  beforeAll(() => {
    const filter = (file: string) => !/^(\..*|target|__pycache__)$/.test(basename(file));
    cpSync(join(ROOT, path), join(root, path), { recursive: true, filter });
    writeFiles(root, generate(registries, ALL_DOCUMENTS));
  });
  return join(root, path);
}

test("zod accepts every example", () => {
  for (const { emit, read, examples } of CONSTRUCT_DOCUMENTS) {
    for (const example of examples) {
      expect(emit.safeParse(example).error).toBeUndefined();
      expect(read.parse(example)).toEqual(example);
    }
  }
});

describeWith(GO, "every construct in Go", () => {
  const sdk = copyOfSdk("packages/sdk-go", goFiles);

  test("passes gofmt and go vet", async () => {
    expect(await outputOf(sdk, "gofmt", "-s", "-d", ".")).toBe("");
    await outputOf(sdk, "go", "vet", "./...");
  });

  test("agrees with zod", async () => {
    await outputOf(sdk, "go", "build", "-o", "adapter", "./internal/adapter");
    await expectVerdictsOfZod([join(sdk, "adapter")], options);
  });
});

describeWith(MAVEN, "every construct in Java", () => {
  const sdk = copyOfSdk("packages/sdk-java", javaFiles);

  test("passes the compiler's lint, and agrees with zod", async () => {
    const goals = ["test-compile", "dependency:build-classpath", "-Dmdep.outputFile=dependencies"];
    await outputOf(sdk, "mvn", "-B", "-ntp", "-q", ...goals);
    const classPath = [
      join(sdk, "target/classes"),
      join(sdk, "target/test-classes"),
      readFileSync(join(sdk, "dependencies"), "utf8"),
    ].join(delimiter);
    await expectVerdictsOfZod(["java", "-cp", classPath, "example.miwire.Adapter"], options);
  });
});

describeWith(UV, "every construct in Python", () => {
  const sdk = copyOfSdk(PYTHON_SDK, pythonFiles);
  const tool = (name: string) => join(ROOT, PYTHON_SDK, ".venv/bin", name);
  const python = ["env", `PYTHONPATH=${sdk}/src`, tool("python"), "-W", "error"];
  beforeAll(() => outputOf(join(ROOT, PYTHON_SDK), "uv", "sync"));

  test("passes ruff", async () => {
    expect(await outputOf(sdk, tool("ruff"), "check")).toContain("All checks passed");
    expect(await outputOf(sdk, tool("ruff"), "format", "--diff")).toBe("");
  });

  test("passes mypy, which holds a value to the model of its name", async () => {
    const code = `from mi_wire import emit
from mi_wire.generated.payloads import PayloadSender

def send(run: PayloadSender) -> None:
    run.send("mi.no_fields", emit.NoFields())
    run.send("mi.odd_keys", emit.NoFields())  # type: ignore[call-overload]
`;
    writeFiles(sdk, { "src/sends.py": code });
    // Strict mode fails on an ignore comment that hides no error.
    expect(await outputOf(sdk, tool("mypy"), "src")).toContain("no issues found");
  });

  test("agrees with zod", () =>
    expectVerdictsOfZod([...python, "-m", "mi_wire.conformance"], {
      ...options,
      refusesRoundedNumbers: false,
    }));

  test("sends a None that was given as null, also from a nested model", async () => {
    const code = `from mi_wire import emit
nulls = emit.EveryConstructNulls(text=None, items=None, nothing=None, maybe_text=None)
print(emit.EveryConstruct(nulls=nulls, tree=None, defaults=emit.EveryConstructDefaults()).model_dump_json())`;
    expect(JSON.parse(await outputOf(sdk, ...python, "-c", code))).toEqual({
      nulls: { text: null, items: null, nothing: null, maybeText: null },
      defaults: {},
    });
  });
});
