import type { Finding, LintResult } from "@mi-wire/lint";
import { type Buffering, isBuffered, VERDICTS } from "./buffering.ts";
import { timedCapture } from "./capture.ts";
import { findingsOf, refusalOf } from "./findings.ts";
import { type Latency, latencyOf } from "./latency.ts";
import { measure, type Plan, type Timing } from "./measure.ts";
import type { TimedFrame } from "./recorder.ts";
import { Secrets } from "./secrets.ts";
import { Tally } from "./tally.ts";
import { type Pair, readTarget, type Target, withoutCredentials } from "./target.ts";
import { bufferingFix, describeVerdict } from "./wording.ts";

export interface ProbeOptions extends Plan {
  headers?: Pair[];
  /** Runs to send, one after another. The default is 1. */
  repeat?: number;
  /** Called before each run, which counts from 1. */
  onRun?: (run: number) => void;
}

/** Credentials are masked in every field. */
export interface ProbeReport {
  result: LintResult;
  buffering: Buffering;
  latency: Latency[];
  runs: Timing[];
  /** The first run, as a timed capture. */
  capture(): string;
}

/** Sends runs as a browser does, times them and lints them. Throws `ProbeError` if it cannot. */
export async function probe(url: string, options: ProbeOptions): Promise<ProbeReport> {
  const { headers = [], repeat = 1, onRun } = options;
  const target = readTarget(url, headers);
  const file = withoutCredentials(target.url);
  const secrets = new Secrets();
  for (const pair of target.supplied) secrets.add(pair);

  const severity = options.severities?.["sse/buffered"] ?? "error";
  const tally = new Tally();
  const runs: Timing[] = [];
  const totals = { runs: 0, frames: 0, refused: false };
  let firstFrames: TimedFrame[] | undefined;
  let diagnosis: Diagnosis | undefined;

  while (runs.length < repeat) {
    onRun?.(runs.length + 1);
    const run = await measure(target, options);
    const { timing, linted } = run;
    for (const cookie of run.setCookies) secrets.addCookie(cookie.replace(/;.*/, ""));
    const findings: Finding[] = findingsOf(run);
    if (isBuffered(timing.verdict)) {
      diagnosis ??= await diagnose(target, options, timing);
      const [message, hint] = [describeVerdict(timing), diagnosis.hint];
      if (severity !== "off")
        findings.push({ file, rule: "sse/buffered", severity, message, hint });
    }
    tally.add(findings);
    runs.push(timing);
    firstFrames ??= run.frames;
    totals.runs += linted.runs;
    totals.frames += linted.frames;
    totals.refused = linted.refused || refusalOf(run) !== undefined;
    // Further runs would only add load to a server that is refusing or stuck.
    if (totals.refused || linted.frames === 0 || timing.ending === "timeout") break;
  }

  return {
    result: { file, ...totals, ...tally.result(secrets) },
    buffering: { ...worstVerdict(runs), cause: diagnosis?.cause },
    latency: latencyOf(runs),
    runs,
    capture: () => timedCapture(firstFrames ?? [], secrets),
  };
}

interface Diagnosis {
  cause: Buffering["cause"];
  hint: string;
}

/** A compressed response is asked for once more, uncompressed, to see whether that is the cause. */
async function diagnose(target: Target, plan: Plan, timing: Timing): Promise<Diagnosis> {
  const encoding = timing.contentEncoding;
  if (!encoding) return { cause: "proxy", hint: bufferingFix(undefined, undefined) };
  const headers = { ...target.headers, "accept-encoding": "identity" };
  const { timing: second } = await measure({ ...target, headers }, plan);
  const plain = second.contentEncoding ? "unknown" : second.verdict;
  return {
    cause: isBuffered(plain) ? "proxy" : "compression",
    hint: bufferingFix(encoding, plain),
  };
}

function worstVerdict(runs: Timing[]): Buffering {
  const rank = ({ verdict }: Timing): number => VERDICTS.indexOf(verdict);
  const worst = runs.reduce((a, b) => (rank(b) < rank(a) ? b : a));
  const alike = runs.filter(({ verdict }) => verdict === worst.verdict).length;
  const share = runs.length > 1 ? ` (${alike} of ${runs.length} runs)` : "";
  return { verdict: worst.verdict, message: describeVerdict(worst) + share };
}
