import { execFile } from "node:child_process";
import { join } from "node:path";
import { isDeepStrictEqual, promisify } from "node:util";
import { expect } from "vitest";
import { ROOT } from "../../packages/codegen/src/files.ts";
import { loadVectors } from "../../packages/conformance/src/index.ts";
import { findNumber, isRoundedNumber } from "../../packages/contract/src/index.ts";
import { emit, read } from "../../packages/contract/src/schemas/index.ts";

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

function mutatedVectors(): { schema: string; json: string }[] {
  return loadVectors([join(ROOT, "vectors/payload")])
    .filter((vector) => vector.expect.emit === "accepted" && typeof vector.document === "object")
    .flatMap(({ schema, document }) => [...mutations(document)].map((json) => ({ schema, json })));
}

/**
 * The adapter must give zod's verdict on each mutation of the valid vectors, and lose nothing.
 * Beyond the schema, a writer must refuse a number that JavaScript rounds.
 */
export async function expectVerdictsOfZod([program = "", ...args]: string[]): Promise<void> {
  const inputs = mutatedVectors().flatMap((input) =>
    ["emit", "read"].map((mode) => ({ ...input, mode })),
  );
  const running = promisify(execFile)(program, args, { maxBuffer: 2 ** 28 });
  running.child.stdin?.end(
    inputs.map((input, id) => `${JSON.stringify({ id, op: "validate", input })}\n`).join(""),
  );
  const answers = (await running).stdout.split("\n");
  const disagreements = inputs.filter(({ schema, mode, json }, id) => {
    const { result } = JSON.parse(answers[id] ?? "");
    const name = schema.replace(/-(.)/g, (_, first: string) =>
      first.toUpperCase(),
    ) as keyof typeof emit;
    const document = JSON.parse(json);
    if (!(mode === "emit" ? emit : read)[name].safeParse(document).success) return result.valid;
    if (mode === "emit" && findNumber({ ...document, responseSchema: null }, isRoundedNumber))
      return result.valid;
    return !result.valid || !isDeepStrictEqual(JSON.parse(result.json), document);
  });
  expect(inputs.length).toBeGreaterThan(1000);
  expect(disagreements).toEqual([]);
}
