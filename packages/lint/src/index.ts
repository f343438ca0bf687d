import { rules as implementations, type RuleId } from "./rules/index.ts";
import type { RuleDoc } from "./types.ts";

export { createCaptureReader } from "./capture/reader.ts";
export { type CapturedPart, type CapturedResponse, collectResponses } from "./capture/responses.ts";
export { closest } from "./closest.ts";
export { createLinter, lint, unreadable } from "./linter.ts";
export type * from "./types.ts";
export type { RuleId };

export const rules: readonly RuleDoc<RuleId>[] = implementations;

export function isRuleId(id: string): id is RuleId {
  return rules.some((rule) => rule.id === id);
}
