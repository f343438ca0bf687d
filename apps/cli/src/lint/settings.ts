import { existsSync } from "node:fs";
import { UsageError } from "../usage-error.ts";
import { checkSettings, SEVERITIES, type Settings } from "./check-settings.ts";

export const CONFIG_FILE = "mi-wire.config.json";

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

function splitRule(flag: string): [id: string, level: string] {
  const at = flag.indexOf("=");
  if (at < 0) throw new UsageError(`--rule takes ID=${SEVERITIES.join("|")}, not "${flag}".`);
  return [flag.slice(0, at), flag.slice(at + 1)];
}
