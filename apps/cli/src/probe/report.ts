import { paint } from "../colour.ts";
import { type Format, REPORTERS } from "../reporters/index.ts";
import { describeFinding } from "../reporters/pretty.ts";
import { describeSummary, summarise } from "../reporters/report.ts";
import { columns, printable, printableJson } from "../text.ts";
import type { Latency } from "./latency.ts";
import type { ProbeReport } from "./probe.ts";
import { timeline } from "./timeline.ts";
import { seconds } from "./wording.ts";

export function describeProbe(report: ProbeReport, format: Format): string {
  const { result, buffering, latency, runs } = report;
  const summary = summarise([result]);
  if (format === "json") {
    return printableJson({ findings: result.findings, summary, buffering, latency, runs });
  }
  if (format !== "pretty") return REPORTERS[format]([result], {});

  const sections = [
    paint("bold", `POST ${printable(result.file)}`),
    ...runs.slice(0, 1).map(timeline),
    ...(result.frames > 0 ? [latencyTable(latency, runs.length)] : []),
    ...result.findings.map((finding) => describeFinding(finding).trimEnd()),
    `${describeSummary(summary)}\n${paint("bold", buffering.message)}`,
  ];
  return `${sections.join("\n\n")}\n`;
}

function latencyTable(latency: Latency[], runs: number): string {
  const isRepeated = runs > 1;
  const rows = latency.map(({ id, name, targetMs, reached, p50, p95, met }) => {
    const times = (isRepeated ? [p50, p95] : [p50]).map((ms) =>
      ms === undefined ? "-" : seconds(ms),
    );
    const share = reached < runs ? `, seen in ${reached} of ${runs} runs` : "";
    const outcome = met === undefined ? "not seen" : `${met ? "met" : "MISSED"}${share}`;
    return [`${id} ${name}`, seconds(targetMs), ...times, outcome];
  });
  return columns([["", "target", ...(isRepeated ? ["p50", "p95"] : ["arrived"]), ""], ...rows]);
}
