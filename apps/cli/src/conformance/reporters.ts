import { type Outcome, type Report, ROLES, summarise } from "@mi-wire/conformance";
import { paint } from "../colour.ts";
import { escapeData, escapeProperty } from "../reporters/github.ts";
import { escapeXml, junitDocument } from "../reporters/junit.ts";
import { columns, counted, printable, printableJson, printableLines } from "../text.ts";

type Reporter = (report: Report, replay: (id: string) => string) => string;

const MOST_SHOWN = 20;
const failuresOf = ({ outcomes }: Report): Outcome[] =>
  outcomes.filter(({ status }) => status === "failed");

function explanation(
  { id, purpose, message = "", diff }: Outcome,
  replay: (id: string) => string,
): string[] {
  return printableLines(
    [purpose, message, ...(diff ? ["", diff] : []), "", `Replay: ${replay(id)}`].join("\n"),
  );
}

function closing({ outcomes, summary: { passed, failed, skipped }, aborted }: Report): string {
  const known = outcomes.filter((outcome) => outcome.known).length;
  const excused = known ? ` (${counted(known, "known failure")})` : "";
  const stopped = aborted ? "The adapter broke, so the rest were not run.\n" : "";
  return `${stopped}Vectors: ${passed} passed, ${failed} failed, ${skipped} skipped${excused}.\n`;
}

const pretty: Reporter = (report, replay) => {
  const blocks = failuresOf(report).map((outcome, index) => {
    const heading = `${paint("red", "FAIL")} ${paint("bold", printable(outcome.id))}\n`;
    const lines = index < MOST_SHOWN ? [...explanation(outcome, replay), ""] : [];
    return heading + lines.map((line) => `${`  ${line}`.trimEnd()}\n`).join("");
  });
  const rows = ROLES.flatMap((role) => {
    const { passed, failed, skipped } = summarise(
      report.outcomes.filter((outcome) => outcome.role === role),
    );
    return passed + failed + skipped > 0 ? [[role, passed, failed, skipped]] : [];
  });
  return `${blocks.join("")}${columns([["Role", "Passed", "Failed", "Skipped"], ...rows])}\n\n${closing(report)}`;
};

const json: Reporter = (report, replay) => {
  const outcomes = report.outcomes.map((outcome) =>
    outcome.status === "failed" ? { ...outcome, replay: replay(outcome.id) } : outcome,
  );
  return printableJson({ ...report, outcomes });
};

const junit: Reporter = ({ outcomes, summary }, replay) => {
  const cases = outcomes.map((outcome) => {
    const open = `    <testcase classname="${outcome.role}" name="${escapeXml(outcome.id)}"`;
    const message = escapeXml(outcome.message ?? "");
    if (outcome.status === "passed") return `${open}/>`;
    const body =
      outcome.status === "skipped"
        ? `<skipped>${message}</skipped>`
        : `<failure message="${message}">${explanation(outcome, replay).map(escapeXml).join("\n")}</failure>`;
    return `${open}>${body}</testcase>`;
  });
  const { failed: failures, skipped } = summary;
  return junitDocument("mi-wire conformance", cases, { failures, errors: 0, skipped });
};

const github: Reporter = (report, replay) => {
  const annotations = failuresOf(report).map(
    (outcome) =>
      `::error title=${escapeProperty(outcome.id)}::${explanation(outcome, replay).map(escapeData).join("%0A")}\n`,
  );
  return annotations.join("") + closing(report);
};

export const REPORTERS = { pretty, json, junit, github };
