import { writeFileSync } from "node:fs";
import { parseArguments, parseNumber, parseTimeoutMs } from "../arguments.ts";
import { EXIT, type ExitCode } from "../command.ts";
import { readSettings, SETTINGS_HELP, SETTINGS_OPTIONS } from "../lint/settings.ts";
import { probe } from "../probe/probe.ts";
import { describeProbe } from "../probe/report.ts";
import { ProbeError } from "../probe/target.ts";
import { Progress } from "../progress.ts";
import { FORMATS } from "../reporters/index.ts";
import { oneOf, reasonFor, UsageError } from "../usage-error.ts";

const QUESTION = "Who are our top suppliers by spend?";
const TIMEOUT_S = 60;
const REPEATS = { min: 1, max: 1000, whole: true } as const;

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
  ${SETTINGS_HELP.profile}
  ${SETTINGS_HELP.rule}
  ${SETTINGS_HELP.config}
`;

const OPTIONS = {
  header: { type: "string", short: "H", multiple: true },
  cookie: { type: "string", multiple: true },
  question: { type: "string" },
  repeat: { type: "string" },
  timeout: { type: "string" },
  save: { type: "string" },
  format: { type: "string" },
  ...SETTINGS_OPTIONS,
} as const;

export async function run(args: string[]): Promise<ExitCode> {
  const { values, positionals } = parseArguments(args, OPTIONS);
  const [url] = positionals;
  if (url === undefined || positionals.length > 1) throw new UsageError("Name one URL to probe.");
  const format = oneOf(values.format ?? "pretty", FORMATS, "format");
  const repeat = parseNumber("repeat", values.repeat, REPEATS) ?? 1;
  const cookies = values.cookie?.map((cookie) => `Cookie: ${cookie}`) ?? [];
  const progress = new Progress();

  const report = await probe(url, {
    headers: [...(values.header ?? []), ...cookies].map(splitHeader),
    question: values.question ?? QUESTION,
    timeoutMs: parseTimeoutMs(values.timeout, TIMEOUT_S),
    repeat,
    onRun: (number) => progress.update(`Run ${number} of ${repeat}`),
    ...readSettings(values),
  })
    .catch((error: unknown) => {
      throw error instanceof ProbeError ? new UsageError(error.message) : error;
    })
    .finally(() => progress.clear());

  process.stdout.write(describeProbe(report, format));
  if (values.save !== undefined) save(values.save, report.capture());
  if (report.result.refused) return EXIT.couldNotRun;
  return report.result.errors > 0 ? EXIT.faultsFound : EXIT.passed;
}

function splitHeader(header: string): [name: string, value: string] {
  const at = header.indexOf(":");
  if (at < 1) throw new UsageError('--header takes "Name: value".');
  return [header.slice(0, at), header.slice(at + 1).trim()];
}

function save(path: string, capture: string): void {
  try {
    writeFileSync(path, capture);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${reasonFor(error)}.`);
  }
}
