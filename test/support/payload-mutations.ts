import { execFile } from "node:child_process";
import { join } from "node:path";
import { isDeepStrictEqual, promisify } from "node:util";
import { expect } from "vitest";
import { DOCUMENTS } from "../../packages/codegen/src/documents.ts";
import { ROOT } from "../../packages/codegen/src/files.ts";
import { loadVectors } from "../../packages/conformance/src/index.ts";
import { findNumber, isRoundedNumber } from "../../packages/contract/src/index.ts";

// As JSON text, because the spelling of a number is where parsers differ.
const ODD_VALUES = [
  ...["null", "true", '""', '"x"', '"2026-01-31"', "[]", "[null]", "{}", '{"x":null}'],
  ...[
    "0",
    "-1",
    "0.5",
    "2.0",
    "1e19",
    "-1e19",
    "9.223372036854775808e18",
    "9007199254740992",
    "18446744073709551617",
  ],
];

/** Every text that differs from a value in one place: replaced, removed or added. */
function* mutations(value: unknown): Generator<string> {
  yield* ODD_VALUES;
  if (typeof value !== "object" || value === null) return;
  const isList = Array.isArray(value);
  const entries = Object.entries(value);
  const member = (key: string, text: string): string =>
    isList ? text : `${JSON.stringify(key)}:${text}`;
  const container = (members: string[]): string => (isList ? `[${members}]` : `{${members}}`);
  const members = entries.map(([key, child]) => member(key, JSON.stringify(child)));
  yield container([...members, member("x_later", "null")]);
  for (const [index, [key, child]] of entries.entries()) {
    const [before, after] = [members.slice(0, index), members.slice(index + 1)];
    yield container([...before, ...after]);
    for (const text of mutations(child)) yield container([...before, member(key, text), ...after]);
  }
}

/** The contract's documents, each with its valid vectors as examples. */
function contractDocuments() {
  const valid = loadVectors([join(ROOT, "vectors/payload")]).filter(
    (vector) => vector.expect.emit === "accepted" && typeof vector.document === "object",
  );
  return DOCUMENTS.map((each) => ({
    ...each,
    examples: valid
      .filter(({ schema }) => schema === each.fileName)
      .map(({ document }) => document),
  }));
}

/**
 * The adapter must give zod's verdict on each example and its mutations, and lose nothing.
 * Beyond the schema, a writer must refuse a number that JavaScript rounds. Python's models leave
 * that to its emitter.
 */
export async function expectVerdictsOfZod(
  [program = "", ...args]: string[],
  { documents = contractDocuments(), refusesRoundedNumbers = true } = {},
): Promise<void> {
  const inputs = documents.flatMap(({ fileName, examples }) =>
    examples
      .flatMap((example) => [JSON.stringify(example), ...mutations(example)])
      .flatMap((json) => ["emit", "read"].map((mode) => ({ schema: fileName, json, mode }))),
  );
  const running = promisify(execFile)(program, args, { maxBuffer: 2 ** 28 });
  running.child.stdin?.end(
    inputs.map((input, id) => `${JSON.stringify({ id, op: "validate", input })}\n`).join(""),
  );
  const answers = (await running).stdout.split("\n");
  const disagreements = inputs.filter(({ schema, mode, json }, id) => {
    const { result } = JSON.parse(answers[id] ?? "");
    if (!result) return true;
    const zodSchema = documents.find(({ fileName }) => fileName === schema)[mode];
    const document = JSON.parse(json);
    if (!zodSchema.safeParse(document).success) return result.valid;
    const isRounded = findNumber({ ...document, responseSchema: null }, isRoundedNumber);
    if (refusesRoundedNumbers && mode === "emit" && isRounded) return result.valid;
    return !result.valid || !isDeepStrictEqual(JSON.parse(result.json), document);
  });
  expect(inputs.length).toBeGreaterThan(1000);
  expect(disagreements).toEqual([]);
}
