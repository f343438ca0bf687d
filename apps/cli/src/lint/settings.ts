import { existsSync } from "node:fs";
import { UsageError } from "../usage-error.ts";
import { checkSettings, PROFILES, SEVERITIES, type Settings } from "./check-settings.ts";
import { readConfig } from "./config-file.ts";

export const CONFIG_FILE = "mi-wire.config.json";

/** The flags of each command that lints. */
export const SETTINGS_OPTIONS = {
  profile: { type: "string" },
  rule: { type: "string", multiple: true },
  config: { type: "string" },
} as const;

export const SETTINGS_HELP = {
  profile: `--profile NAME      ${PROFILES.join(", ")}; ag-ui applies the protocol's rules alone (default: mi)`,
  rule: `--rule ID=LEVEL     Set a rule to ${SEVERITIES.join(", ")}; may be repeated`,
  config: `--config FILE       Read the profile and rules from FILE (default: ${CONFIG_FILE})`,
};

/** Reads the config file's settings. Flags override them. */
export function readSettings(flags: {
  config?: string;
  profile?: string;
  rule?: string[];
}): Settings {
  const path = flags.config ?? (existsSync(CONFIG_FILE) ? CONFIG_FILE : undefined);
  const config = path === undefined ? {} : readConfig(path);
  const { profile, severities } = checkSettings(flags.profile, flags.rule?.map(splitRule) ?? []);
  return {
    profile: profile ?? config.profile,
    severities: { ...config.severities, ...severities },
  };
}

function splitRule(flag: string): [id: string, level: string] {
  const at = flag.indexOf("=");
  if (at < 0) throw new UsageError(`--rule takes ID=${SEVERITIES.join("|")}, not "${flag}".`);
  return [flag.slice(0, at), flag.slice(at + 1)];
}
