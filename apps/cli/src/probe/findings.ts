import { type Finding, lint, type RuleId, rules } from "@mi-wire/lint";
import { timedCapture } from "./capture.ts";
import { MAX_FRAMES, MAX_MIB, type Measurement, type Plan } from "./measure.ts";
import { Secrets } from "./secrets.ts";
import { describeEarlyEnd } from "./wording.ts";

const SLOW: RuleId = "mi/slow-milestone";
/** What the linter makes of a response that stops short. It cannot know who stopped it. */
const STOPS_SHORT: RuleId[] = ["ag-ui/truncated", "sse/empty-body"];
const ALL_OFF = Object.fromEntries(rules.map(({ id }) => [id, "off" as const]));

/** The linter's findings on one run, with what only the probe knows put in. */
export function findingsOf(run: Measurement, plan: Plan): Finding[] {
  const found = run.wire.findings.map((finding) => amend(finding, run));
  const refusal = refusalOf(run);
  if (!refusal) return [...found, ...slowMilestones(run, plan)];
  return [...found.filter(({ rule }) => !STOPS_SHORT.includes(rule)), refusal];
}

function amend(finding: Finding, { timing, redirect }: Measurement): Finding {
  if (finding.rule === "sse/http-error" && redirect) {
    return {
      ...finding,
      message: `The server answered with HTTP ${timing.status}, a redirect to ${redirect}, which was not followed.`,
      hint: "If that is a login page, send a live session cookie. If it is the route, probe it directly.",
    };
  }
  if (!STOPS_SHORT.includes(finding.rule) || timing.ending === "stopped") return finding;
  const hint =
    timing.ending === "timeout"
      ? "Nothing cut the connection. Raise the timeout if the run needs longer; otherwise the agent is stuck, or a hop holds its frames."
      : (rules.find(({ id }) => id === "ag-ui/truncated")?.hint as string);
  return { ...finding, message: describeEarlyEnd(timing), hint };
}

/** Set when the probe could not read the response to its end. */
export function refusalOf({ timing, isOverLimit, wire }: Measurement): Finding | undefined {
  const error = { file: wire.file, severity: "error" } as const;
  if (isOverLimit) {
    return {
      ...error,
      rule: "sse/limit-exceeded",
      message: `The response is over ${MAX_MIB} MiB or ${MAX_FRAMES} frames, so the probe stopped reading.`,
      hint: "End every run with RUN_FINISHED or RUN_ERROR, and send less in it.",
    };
  }
  if (timing.ending !== "undecodable") return undefined;
  return {
    ...error,
    rule: "sse/unreadable",
    message: `The body is not the ${timing.contentEncoding} that its Content-Encoding names.`,
    hint: "A proxy that decompresses a body must also drop that header.",
  };
}

/** The one rule that needs times. All others have seen the wire's own bytes. */
function slowMilestones({ frames, wire }: Measurement, { profile, severities }: Plan): Finding[] {
  const { findings } = lint(timedCapture(frames, new Secrets()), {
    file: wire.file,
    profile,
    severities: { ...ALL_OFF, [SLOW]: severities?.[SLOW] },
  });
  return findings.filter(({ rule }) => rule === SLOW).map(({ excerpt, ...finding }) => finding);
}
