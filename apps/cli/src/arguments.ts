import { type ParseArgsConfig, parseArgs } from "node:util";
import { oneOf, UsageError } from "./usage-error.ts";

type Options = NonNullable<ParseArgsConfig["options"]>;

export function parseArguments<Known extends Options>(
  args: string[],
  options: Known,
): ReturnType<typeof parseArgs<{ options: Known; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node's error does not say which option it did not know, other than in prose.
    const flags = [...Object.keys(options), "help"].map((name) => `--${name}`);
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === "option") oneOf(token.rawName, flags, "option");
    }
    throw new UsageError((error as Error).message.replaceAll("\n", " "));
  }
}
