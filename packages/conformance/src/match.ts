import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@mi-wire/contract";

/** A vector's verdict, when it fails. */
export class Mismatch extends Error {
  override name = "Mismatch";
  readonly compared: { expected: unknown; actual: unknown } | undefined;

  constructor(message: string, compared?: { expected: unknown; actual: unknown }) {
    super(message);
    this.compared = compared;
  }
}

/** `subject` completes "… is not as expected". */
export function expectEqual(subject: string, actual: unknown, expected: unknown): void {
  const plain = JSON.parse(JSON.stringify({ expected, actual }));
  if (!isDeepStrictEqual(plain.actual, plain.expected))
    throw new Mismatch(`${subject} is not as expected.`, plain);
}

// These hold a producer's own data, which must arrive whole.
const EXACT = new Set(["spec", "data", "basis", "facts", "intent", "params", "state", "value"]);

export function project(actual: unknown, expected: unknown): unknown {
  if (Array.isArray(actual) && Array.isArray(expected))
    return actual.map((item, index) => project(item, expected[index]));
  if (!isRecord(actual) || !isRecord(expected)) return actual;
  return Object.fromEntries(
    Object.entries(expected).map(([key, wanted]) => {
      const found = actual[key] === undefined && wanted === null ? null : actual[key];
      return [key, EXACT.has(key) ? found : project(found, wanted)];
    }),
  );
}

/**
 * Compares a screen model on the fields that `expected` names. Lists must have the same length, and
 * an expected null also matches an absent field.
 */
export function expectScreen(actual: unknown, expected: unknown): void {
  expectEqual("The screen", project(actual, expected), expected);
}
