import type { Outcome, Report } from "@mi-wire/conformance";
import { ROLES, summarise } from "@mi-wire/conformance/internal";
import { paint } from "../colour.ts";
import { escapeData, escapeProperty } from "../reporters/github.ts";
import { escapeXml, junitDocument } from "../reporters/junit.ts";
import { columns, counted, printable, printableJson, printableLines } from "../text.ts";

type Reporter = (report: Report, replayCommand: (id: string) => string) => string;

const MAX_EXPLAINED_FAILURES = 20;
const failuresOf = ({ outcomes }: Report): Outcome[] =>
  outcomes.filter(({ status }) => status === "failed");

function explanation(
  { id, purpose, message = "", diff }: Outcome,
  replayCommand: (id: string) => string,
): string[] {
  return printableLines(
    [purpose, message, ...(diff ? ["", diff] : []), "", `Replay: ${replayCommand(id)}`].join("\n"),
  );
}

function summaryLine({ outcomes, summary: { passed, failed, skipped }, aborted }: Report): string {
  const known = outcomes.filter((outcome) => outcome.known).length;
  const excused = known ? ` (${counted(known, "known failure")})` : "";
  const stopped = aborted ? "The adapter broke, so the rest were not run.\n" : "";
  return `${stopped}Vectors: ${passed} passed, ${failed} failed, ${skipped} skipped${excused}.\n`;
}

const pretty: Reporter = (report, replayCommand) => {
  const blocks = failuresOf(report).map((outcome, index) => {
    const heading = `${paint("red", "FAIL")} ${paint("bold", printable(outcome.id))}\n`;
    const lines =
      index < MAX_EXPLAINED_FAILURES ? [...explanation(outcome, replayCommand), ""] : [];
    return heading + lines.map((line) => `${`  ${line}`.trimEnd()}\n`).join("");
  });
  const rows = ROLES.flatMap((role) => {
    const { passed, failed, skipped } = summarise(
      report.outcomes.filter((outcome) => outcome.role === role),
    );
    return passed + failed + skipped > 0 ? [[role, passed, failed, skipped]] : [];
  });
  return `${blocks.join("")}${columns([["Role", "Passed", "Failed", "Skipped"], ...rows])}\n\n${summaryLine(report)}`;
};

const json: Reporter = (report, replayCommand) => {
  const outcomes = report.outcomes.map((outcome) =>
    outcome.status === "failed" ? { ...outcome, replay: replayCommand(outcome.id) } : outcome,
  );
  return printableJson({ ...report, outcomes });
};

const junit: Reporter = ({ outcomes, summary }, replayCommand) => {
  const cases = outcomes.map((outcome) => {
    const open = `    <testcase classname="${outcome.role}" name="${escapeXml(outcome.id)}"`;
    const message = escapeXml(outcome.message ?? "");
    if (outcome.status === "passed") return `${open}/>`;
    const body =
      outcome.status === "skipped"
        ? `<skipped>${message}</skipped>`
        : `<failure message="${message}">${explanation(outcome, replayCommand).map(escapeXml).join("\n")}</failure>`;
    return `${open}>${body}</testcase>`;
  });
  const { failed: failures, skipped } = summary;
  return junitDocument("mi-wire conformance", cases, { failures, errors: 0, skipped });
};

const github: Reporter = (report, replayCommand) => {
  const annotations = failuresOf(report).map(
    (outcome) =>
      `::error title=${escapeProperty(outcome.id)}::${explanation(outcome, replayCommand).map(escapeData).join("%0A")}\n`,
  );
  return annotations.join("") + summaryLine(report);
};

export const REPORTERS = { pretty, json, junit, github };
