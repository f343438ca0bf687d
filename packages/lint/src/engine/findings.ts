import { formatPath } from "@mi-wire/contract";
import type { Place, Report } from "../rule.ts";
import type { RuleId } from "../rules/index.ts";
import type { Finding, LintOptions, LintResult, RuleDoc } from "../types.ts";
import { clip } from "../wording.ts";
import { locate } from "./locate.ts";

/** For each rule in each file. Further findings are counted and not listed. */
export const MOST_LISTED = 10_000;
const LONGEST_MESSAGE = 600;

type Tally = Pick<LintResult, "findings" | "errors" | "warnings" | "counts">;

/** Turns rules' reports into findings, one for each cause. */
export class Findings {
  readonly #options: LintOptions;
  readonly #tally: Tally = { findings: [], errors: 0, warnings: 0, counts: {} };
  readonly #lastRun = new Map<RuleId, number>();
  readonly #fileCauses = new Map<string, Finding | undefined>();
  readonly #runCauses = new Map<string, Finding | undefined>();

  constructor(options: LintOptions) {
    this.#options = options;
  }

  /** Causes that were reported for the run before count anew. */
  nextRun(): void {
    if (this.#runCauses.size) this.#runCauses.clear();
  }

  add(rule: RuleDoc<RuleId>, report: Report, place: Place, run: number): void {
    const causes = rule.id.startsWith("sse/") ? this.#fileCauses : this.#runCauses;
    const key = report.cause === undefined ? undefined : `${rule.id} ${report.cause}`;
    const count = this.#tally.counts[rule.id] ?? { errors: 0, warnings: 0, runs: 0 };
    this.#tally.counts[rule.id] = count;
    if (this.#lastRun.get(rule.id) !== run) count.runs++;
    this.#lastRun.set(rule.id, run);
    if (key !== undefined && causes.has(key)) {
      const first = causes.get(key);
      if (first) first.count = (first.count ?? 1) + 1;
      return;
    }
    const chosen = rule.locked ? undefined : this.#options.severities?.[rule.id];
    const isError = (chosen ?? (report.lenient ? "warning" : rule.severity)) === "error";
    const total = isError ? "errors" : "warnings";
    this.#tally[total]++;
    const finding = ++count[total] <= MOST_LISTED ? build(rule, report, place, isError) : undefined;
    if (key !== undefined && causes.size < MOST_LISTED) causes.set(key, finding);
    if (!finding) return;
    this.#tally.findings.push(finding);
    this.#options.onFinding?.(finding);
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
  const finding: Finding = {
    file: place.file,
    rule: rule.id,
    severity: isError ? "error" : "warning",
    message: clip(report.message, LONGEST_MESSAGE),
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
