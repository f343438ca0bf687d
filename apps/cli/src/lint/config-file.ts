import { isRecord } from "@mi-wire/contract";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { readText } from "../input.ts";
import { oneOf, reasonFor, UsageError } from "../usage-error.ts";
import { checkSettings, type Settings } from "./check-settings.ts";

export function readConfig(path: string): Settings {
  try {
    const config = asObject(parseWithComments(readText(path)), "The config");
    for (const key of Object.keys(config)) oneOf(key, ["profile", "rules"], "key");
    const { profile, rules = {} } = config;
    return checkSettings(
      profile === undefined ? undefined : asString(profile),
      Object.entries(asObject(rules, '"rules"')).map(([id, level]) => [id, asString(level)]),
    );
  } catch (error) {
    throw new UsageError(`${path}: ${reasonFor(error)}`);
  }
}

function parseWithComments(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (!first) return value;
  const line = text.slice(0, first.offset).split("\n").length;
  throw new UsageError(`Not valid JSON at line ${line} (${printParseErrorCode(first.error)}).`);
}

function asObject(value: unknown, name: string): Record<string, unknown> {
  if (isRecord(value)) return { ...value };
  throw new UsageError(`${name} must be a JSON object.`);
}

/** A value that is not a string becomes its JSON, so that the error about it can quote it. */
function asString(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
