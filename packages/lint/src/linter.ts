import { LimitError } from "@mi-wire/stream";
import { createCaptureReader } from "./capture/reader.ts";
import { UnreadableError } from "./capture/sink.ts";
import { Findings } from "./engine/findings.ts";
import { Session } from "./engine/session.ts";
import type { Report } from "./rule.ts";
import { rules } from "./rules/index.ts";
import limitExceeded from "./rules/sse/limit-exceeded.ts";
import unreadableRule from "./rules/sse/unreadable.ts";
import type { Linter, LintOptions, LintResult } from "./types.ts";

/** Checks one capture as it arrives, in memory that does not grow with its length. */
export function createLinter(options: LintOptions = {}): Linter {
  const { file = "capture", profile = "mi", severities = {}, live = false, request } = options;
  const findings = new Findings(options);
  const session = new Session(file, profile, live, () => findings.nextRun());
  for (const rule of rules) {
    const only = rule.id.startsWith("mi/") ? "mi" : rule.profile;
    if ((only ?? profile) !== profile || (severities[rule.id] === "off" && !rule.locked)) continue;
    const report = (found: Report): void =>
      findings.add(rule, found, found.place ?? session.place, session.run.number);
    session.hooks.add(rule.create(report, session));
  }
  const reader = createCaptureReader(session, live);
  let refused = false;

  function attempt<Input>(source: string, read: (input: Input) => void, input: Input): boolean {
    if (refused) return false;
    try {
      read(input);
    } catch (error) {
      if (!(error instanceof LimitError || error instanceof UnreadableError)) throw error;
      refused = true;
      const [rule, hint] =
        error instanceof LimitError ? [limitExceeded] : [unreadableRule, error.hint];
      findings.add(
        rule,
        { message: error.message, hint },
        { file: source, line: error.line },
        session.run.number,
      );
    }
    return !refused;
  }

  if (request) {
    const read = (text: string): void => session.request(text, 1, undefined, request.file);
    attempt(request.file, read, request.text.replace(/^\uFEFF/, ""));
  }

  return {
    push: (chunk) => attempt(file, reader.push, chunk),
    end() {
      attempt(file, reader.end, undefined);
      return {
        file,
        ...findings.tally(file),
        runs: session.run.number,
        frames: session.frames,
        refused,
      };
    },
  };
}

/** Checks a whole capture, in any of the formats that `mi-wire lint` reads. */
export function lint(capture: Uint8Array | string, options?: LintOptions): LintResult {
  const linter = createLinter(options);
  linter.push(capture);
  return linter.end();
}

/** The result for a file that the caller could not open. */
export function unreadable(file: string, message: string, hint: string): LintResult {
  const findings = new Findings({});
  findings.add(unreadableRule, { message, hint }, { file }, 0);
  return { file, ...findings.tally(file), runs: 0, frames: 0, refused: true };
}
