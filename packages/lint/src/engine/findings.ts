import { formatPath } from "@mi-wire/contract";
import { MOST_LISTED, type Place, type Report } from "../rule.ts";
import type { RuleDoc } from "../rule-doc.ts";
import type { RuleId } from "../rules/index.ts";
import type { Finding, LintOptions, LintResult, RuleCount } from "../types.ts";
import { clip } from "../wording.ts";
import { locate } from "./locate.ts";

const LONGEST_MESSAGE = 600;

type Tally = Pick<LintResult, "findings" | "errors" | "warnings" | "counts">;

/** What one rule has reported in a file. */
interface History {
  count: RuleCount;
  lastRun?: number;
  /** Each cause's finding, if it was listed. */
  causes: Map<string, Finding | undefined>;
}

/** Turns rules' reports into findings, one for each cause. */
export class Findings {
  readonly #options: LintOptions;
  readonly #tally: Tally = { findings: [], errors: 0, warnings: 0, counts: {} };
  readonly #histories = new Map<RuleDoc<RuleId>, History>();

  constructor(options: LintOptions) {
    this.#options = options;
  }

  /** Causes that were reported for the run before count anew, except for those of framing. */
  nextRun(): void {
    for (const [rule, { causes }] of this.#histories)
      if (causes.size && !rule.id.startsWith("sse/")) causes.clear();
  }

  add(rule: RuleDoc<RuleId>, report: Report, place: Place, run: number): void {
    const history = this.#histories.get(rule) ?? this.#begin(rule);
    const { count, causes } = history;
    if (history.lastRun !== run) count.runs++;
    history.lastRun = run;
    const { cause } = report;
    if (cause !== undefined && causes.has(cause)) {
      const first = causes.get(cause);
      if (first) first.count = (first.count ?? 1) + 1;
      return;
    }
    const chosen = rule.locked ? undefined : this.#options.severities?.[rule.id];
    const isError = (chosen ?? (report.lenient ? "warning" : rule.severity)) === "error";
    const total = isError ? "errors" : "warnings";
    this.#tally[total]++;
    count[total]++;
    const finding = count[total] <= MOST_LISTED ? build(rule, report, place, isError) : undefined;
    if (cause !== undefined && causes.size < MOST_LISTED) causes.set(cause, finding);
    if (!finding) return;
    this.#tally.findings.push(finding);
    this.#options.onFinding?.(finding);
  }

  #begin(rule: RuleDoc<RuleId>): History {
    const history: History = { count: { errors: 0, warnings: 0, runs: 0 }, causes: new Map() };
    this.#tally.counts[rule.id] = history.count;
    this.#histories.set(rule, history);
    return history;
  }

  /** `file` is the capture's name: findings in its request come first. */
  tally(file: string): Tally {
    this.#tally.findings.sort(
      (a, b) =>
        Number(a.file === file) - Number(b.file === file) ||
        (a.line ?? 0) - (b.line ?? 0) ||
        (a.frame ?? -1) - (b.frame ?? -1),
    );
    return this.#tally;
  }
}

function build(rule: RuleDoc<RuleId>, report: Report, place: Place, isError: boolean): Finding {
  const path = report.path && [...(place.base ?? []), ...report.path];
  const { message } = report;
  const finding: Finding = {
    file: place.file,
    rule: rule.id,
    severity: isError ? "error" : "warning",
    message: clip(typeof message === "string" ? message : message(), LONGEST_MESSAGE),
    hint: report.hint ?? rule.hint,
    frame: place.frame,
    path: path && clip(formatPath(path), LONGEST_MESSAGE),
    entry: place.entry,
    ...locate(place, path, report.offset),
  };
  return Object.fromEntries(
    Object.entries(finding).filter(([, value]) => value !== undefined),
  ) as unknown as Finding;
}
