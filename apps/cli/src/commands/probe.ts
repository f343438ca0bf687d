import { writeFileSync } from "node:fs";
import { ProbeError, probe } from "@mi-wire/conformance/probe";
import { parseArguments } from "../arguments.ts";
import { EXIT, type ExitCode } from "../command.ts";
import { PROFILES, SEVERITIES } from "../lint/check-settings.ts";
import { CONFIG_FILE, readSettings } from "../lint/settings.ts";
import { STDOUT, write } from "../output.ts";
import { describeProbe } from "../probe/report.ts";
import { Progress } from "../progress.ts";
import { FORMATS } from "../reporters/index.ts";
import { oneOf, reasonFor, UsageError } from "../usage-error.ts";

const QUESTION = "Who are our top suppliers by spend?";
const TIMEOUT_S = 60;
const MAX_TIMEOUT_S = 3600;
const MAX_REPEAT = 1000;

export const help = `Usage: mi-wire probe URL [options]

Sends a run as a browser does, times it against the latency targets, lints it, and says whether
anything on the way buffers it. Credentials are left out of all that it writes.

  --header, -H TEXT   Add a header, as "Name: value"; may be repeated
  --cookie TEXT       Send cookies, as "name=value; other=value"
  --question TEXT     What to ask (default: "${QUESTION}")
  --repeat N          Send N runs in turn, for p50 and p95 (default: 1)
  --timeout SECONDS   Give up on a run after this long (default: ${TIMEOUT_S})
  --save FILE         Write the first run as a timed capture
  --format NAME       ${FORMATS.join(", ")} (default: pretty)
  --profile NAME      ${PROFILES.join(", ")}; ag-ui applies the protocol's rules alone (default: mi)
  --rule ID=LEVEL     Set a rule to ${SEVERITIES.join(", ")}; may be repeated
  --config FILE       Read the profile and rules from FILE (default: ${CONFIG_FILE})
`;

const OPTIONS = {
  header: { type: "string", short: "H", multiple: true },
  cookie: { type: "string", multiple: true },
  question: { type: "string" },
  repeat: { type: "string" },
  timeout: { type: "string" },
  save: { type: "string" },
  format: { type: "string" },
  profile: { type: "string" },
  rule: { type: "string", multiple: true },
  config: { type: "string" },
} as const;

export async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArguments(args, OPTIONS);
  const [url] = positionals;
  if (url === undefined || positionals.length > 1) throw new UsageError("Name one URL to probe.");
  const format = oneOf(values.format ?? "pretty", FORMATS, "format");
  const repeat = parseRepeat(values.repeat ?? "1");
  const cookies = values.cookie?.map((cookie) => `Cookie: ${cookie}`) ?? [];
  const progress = new Progress();

  const report = await probe(url, {
    headers: [...(values.header ?? []), ...cookies].map(splitHeader),
    question: values.question ?? QUESTION,
    timeoutMs: parseTimeout(values.timeout ?? `${TIMEOUT_S}`),
    repeat,
    onRun: (number) => progress.update(`Run ${number} of ${repeat}`),
    ...(await readSettings(values)),
  })
    .catch((error: unknown) => {
      throw error instanceof ProbeError ? new UsageError(error.message) : error;
    })
    .finally(() => progress.clear());

  write(STDOUT, await describeProbe(report, format));
  if (values.save !== undefined) save(values.save, report.capture());
  if (report.result.refused) return EXIT.couldNotRun;
  return report.result.errors > 0 ? EXIT.faultsFound : EXIT.passed;
}

function splitHeader(header: string): [name: string, value: string] {
  const at = header.indexOf(":");
  if (at < 1) throw new UsageError('--header takes "Name: value".');
  return [header.slice(0, at), header.slice(at + 1).trim()];
}

function parseRepeat(value: string): number {
  if (/^[1-9]\d*$/.test(value) && Number(value) <= MAX_REPEAT) return Number(value);
  throw new UsageError(`--repeat takes a whole number from 1 to ${MAX_REPEAT}, not "${value}".`);
}

function parseTimeout(value: string): number {
  if (Number(value) > 0 && Number(value) <= MAX_TIMEOUT_S) return Number(value) * 1000;
  throw new UsageError(
    `--timeout takes seconds, over 0 and up to ${MAX_TIMEOUT_S}, not "${value}".`,
  );
}

function save(path: string, capture: string): void {
  try {
    writeFileSync(path, capture);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${reasonFor(error)}.`);
  }
}
