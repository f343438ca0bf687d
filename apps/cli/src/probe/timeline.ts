import { columns, counted, printable } from "../text.ts";
import type { Timing } from "./measure.ts";
import { seconds } from "./wording.ts";

const WIDTH = 60;

const END_REASONS: Record<Timing["ending"], string> = {
  closed: "closed by the server",
  cut: "connection cut",
  timeout: "the probe's timeout",
  stopped: "closed by the probe",
  undecodable: "could not be decompressed",
};

/** One run: a strip with a mark wherever bytes arrived, and the moments that matter. */
export function timeline(run: Timing): string {
  const { arrivals, contentEncoding, endedAt, headersAt } = run;
  const slot = (at: number): number =>
    Math.min(WIDTH - 1, Math.floor((at / (endedAt || 1)) * WIDTH));
  const strip = Array<string>(WIDTH).fill("·");
  for (const { at, until } of arrivals) strip.fill("█", slot(at), slot(until) + 1);

  const rows = [[seconds(0), `sent, after ${seconds(run.connectMs)} to connect`]];
  if (headersAt !== undefined) {
    const encoding = printable(contentEncoding ?? "not compressed");
    rows.push([seconds(headersAt), `HTTP ${run.status}, ${encoding}`]);
  }
  const [first] = arrivals;
  if (first) rows.push([seconds(first.at), `first bytes, with ${counted(first.frames, "frame")}`]);
  rows.push([
    seconds(endedAt),
    `${END_REASONS[run.ending]}; the longest silence was ${seconds(run.longestSilence)}`,
  ]);
  return `  ${strip.join("")}\n${columns(rows)}`;
}
