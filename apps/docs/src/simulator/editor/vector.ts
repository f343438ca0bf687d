import type { Finding } from "@mi-wire/lint";
import { type Draft, requestOf } from "../model/draft.ts";
import { pretty } from "../model/run.ts";

/** A file of one `stream` vector, which expects these findings of the draft. */
export function vectorFile(
  draft: Draft,
  findings: Finding[],
  title: string,
): { name: string; text: string } {
  const slug = (title.toLowerCase().match(/[a-z0-9]+/g) ?? ["capture"]).slice(0, 8).join("-");
  const rules = [...new Set(findings.map(({ rule }) => rule))];
  const vector = {
    id: `stream/exported/${slug}`,
    purpose: title.trim() || "A capture from the simulator's frame editor.",
    proves: rules.length > 0 ? rules : ["contract/payloads"],
    since: "next",
    request: requestOf(draft),
    // As text, which keeps faults in framing, and a line at a time, which keeps diffs short.
    capture: draft.capture.split(/(?<=\n)(?!\n)/),
    expect: findings.map(({ rule, severity, frame }) => ({ rule, severity, frame })),
  };
  return { name: `${slug}.vector.json`, text: `${pretty({ vectors: [vector] })}\n` };
}
