import type { Finding, LintResult } from "@mi-wire/lint";
import { parseArguments } from "../arguments.ts";
import { EXIT, type ExitCode } from "../command.ts";
import { PROFILES, SEVERITIES } from "../lint/check-settings.ts";
import { findCaptures, STDIN } from "../lint/find-captures.ts";
import { isStdinLive, lintCapture } from "../lint/lint-capture.ts";
import { CONFIG_FILE, readSettings } from "../lint/settings.ts";
import { STDERR, STDOUT, write } from "../output.ts";
import { Progress } from "../progress.ts";
import { FORMATS, loadReporter } from "../reporters/index.ts";
import { describeFinding } from "../reporters/pretty.ts";
import { summarise } from "../reporters/report.ts";
import { counted } from "../text.ts";
import { oneOf, UsageError } from "../usage-error.ts";

export const help = `Usage: mi-wire lint FILE... | DIR | - [options]

Checks captures of a stream: SSE, \`curl -i\` output, JSON Lines, a JSON array, a timed capture,
a HAR export, or a request alone. X.request.json beside X.sse is read as its request.

  --input FILE       The request that a single capture answers
  --profile NAME     ${PROFILES.join(", ")}; ag-ui applies the protocol's rules alone (default: mi)
  --format NAME      ${FORMATS.join(", ")} (default: pretty)
  --rule ID=LEVEL    Set a rule to ${SEVERITIES.join(", ")}; may be repeated
  --max-warnings N   Fail when there are more than N warnings
  --config FILE      Read the profile and rules from FILE (default: ${CONFIG_FILE})
  --all              Over many runs, print every finding, not the first few of each rule
`;

const OPTIONS = {
  input: { type: "string" },
  profile: { type: "string" },
  format: { type: "string" },
  rule: { type: "string", multiple: true },
  "max-warnings": { type: "string" },
  config: { type: "string" },
  all: { type: "boolean" },
} as const;

export async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArguments(args, OPTIONS);
  const format = oneOf(values.format ?? "pretty", FORMATS, "format");
  const maxWarnings = parseMaxWarnings(values["max-warnings"]);
  const settings = await readSettings(values);
  const captures = findCaptures(positionals, values);

  const printed = new Set<Finding>();
  const printNow = (finding: Finding): void => {
    printed.add(finding);
    write(STDOUT, describeFinding(finding));
  };

  const progress = new Progress();
  const results: LintResult[] = [];
  let bytes = 0;
  for (const [index, capture] of captures.entries()) {
    const live = capture.path === STDIN && isStdinLive();
    const onFinding = live && format === "pretty" ? printNow : undefined;
    const onRead = (size: number): void => {
      bytes += size;
      if (live) progress.clear();
      else progress.update(`File ${index + 1} of ${captures.length}, ${megabytes(bytes)} MB read`);
    };
    results.push(...lintCapture(capture, { ...settings, live, onFinding }, onRead));
  }
  progress.clear();

  const report = await loadReporter(format);
  write(STDOUT, report(results, { all: values.all, printed }));
  return verdict(results, maxWarnings);
}

function megabytes(bytes: number): number {
  return Math.round(bytes / 1e6);
}

function parseMaxWarnings(value: string | undefined): number {
  if (value === undefined) return Number.POSITIVE_INFINITY;
  if (/^\d+$/.test(value)) return Number(value);
  throw new UsageError(`--max-warnings takes a whole number from 0, not "${value}".`);
}

function verdict(results: LintResult[], maxWarnings: number): ExitCode {
  if (results.some((result) => result.refused)) return EXIT.couldNotRun;
  const { errors, warnings } = summarise(results);
  if (warnings > maxWarnings) {
    const found = counted(warnings, "warning");
    write(STDERR, `mi-wire: Found ${found}, and --max-warnings allows ${maxWarnings}.\n`);
    return EXIT.faultsFound;
  }
  return errors > 0 ? EXIT.faultsFound : EXIT.passed;
}
