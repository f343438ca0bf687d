import { rules as implementations, type RuleId } from "./rules/index.ts";
import type { RuleDoc } from "./types.ts";

export { createLinter, type FramePart, lint, lintFrames } from "./linter.ts";
export type * from "./types.ts";
export type { RuleId };

export const rules: readonly RuleDoc<RuleId>[] = implementations;

export function isRuleId(id: string): id is RuleId {
  return rules.some((rule) => rule.id === id);
}
