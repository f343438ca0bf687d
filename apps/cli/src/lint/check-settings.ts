import type { LintOptions, Profile } from "@mi-wire/lint";
import { findRule } from "../find-rule.ts";
import { oneOf, UsageError } from "../usage-error.ts";

export const PROFILES: readonly Profile[] = ["mi", "ag-ui"];
export const SEVERITIES = ["error", "warning", "off"] as const;

export type Settings = Pick<LintOptions, "profile" | "severities">;

export function checkSettings(profile: string | undefined, levels: [string, string][]): Settings {
  const severities: Settings["severities"] = {};
  for (const [id, level] of levels) {
    const rule = findRule(id);
    if (rule.locked) {
      throw new UsageError(`${id} means that input went unchecked, so its severity is fixed.`);
    }
    severities[rule.id] = oneOf(level, SEVERITIES, "severity");
  }
  return {
    profile: profile === undefined ? undefined : oneOf(profile, PROFILES, "profile"),
    severities,
  };
}
