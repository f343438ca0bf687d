import { existsSync } from "node:fs";
import type { LintOptions, Profile } from "@mi-wire/lint";
import { findRule } from "../find-rule.ts";
import { oneOf, UsageError } from "../usage-error.ts";

export const CONFIG_FILE = "mi-wire.config.json";
export const PROFILES: readonly Profile[] = ["mi", "ag-ui"];
export const SEVERITIES = ["error", "warning", "off"] as const;

export type Settings = Pick<LintOptions, "profile" | "severities">;

/** The config file's settings, with the flags' laid over them. */
export async function readSettings(flags: {
  config?: string;
  profile?: string;
  rule?: string[];
}): Promise<Settings> {
  const path = flags.config ?? (existsSync(CONFIG_FILE) ? CONFIG_FILE : undefined);
  const config = path === undefined ? {} : (await import("./config-file.ts")).readConfig(path);
  const { profile, severities } = checkSettings(flags.profile, flags.rule?.map(splitRule) ?? []);
  return {
    profile: profile ?? config.profile,
    severities: { ...config.severities, ...severities },
  };
}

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

function splitRule(flag: string): [id: string, level: string] {
  const at = flag.indexOf("=");
  if (at < 0) throw new UsageError(`--rule takes ID=${SEVERITIES.join("|")}, not "${flag}".`);
  return [flag.slice(0, at), flag.slice(at + 1)];
}
