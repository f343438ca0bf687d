import { diff } from "jest-diff";
import { AdapterError } from "./errors.ts";
import { Mismatch } from "./match.ts";
import type { Outcome } from "./outcome.ts";

export type Verdict = Pick<Outcome, "status" | "message" | "diff">;

const plain = (text: string): string => text;
const DIFF_STYLE = {
  aColor: plain,
  bColor: plain,
  commonColor: plain,
  patchColor: plain,
  changeColor: plain,
  expand: false,
  bAnnotation: "Actual",
  printBasicPrototype: false,
};

/** The verdict that a judge threw. Any other error is ours, and is thrown on. */
export function failure(error: unknown): Verdict {
  if (!(error instanceof Mismatch || error instanceof AdapterError)) throw error;
  const compared = error instanceof Mismatch && error.compared;
  const shown = compared && diff(compared.expected, compared.actual, DIFF_STYLE);
  return { status: "failed", message: error.message, ...(shown && { diff: shown }) };
}
