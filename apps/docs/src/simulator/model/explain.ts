import { LATENCY_TARGETS, type LatencyTarget } from "@mi-wire/contract";
import type { Timings } from "@mi-wire/scenarios";
import type { Lane } from "./lane.ts";
import { listed, seconds } from "./words.ts";

const named = ({ id, name }: LatencyTarget): string => `${id} (${name})`;

/** How a lane does against the targets. */
export function verdictOn({ milestones }: Lane): string {
  const absent = LATENCY_TARGETS.filter(({ id }) => milestones[id] === undefined);
  const late = LATENCY_TARGETS.filter(({ id, ms }) => (milestones[id] ?? 0) > ms);
  if (absent.length + late.length === 0) return "It meets all five targets.";
  const lateness = late.map(({ id, ms }) => `${id} by ${seconds((milestones[id] ?? 0) - ms)}`);
  return [
    late.length > 0
      ? `It misses ${listed(lateness)}.`
      : "Each milestone that it reaches is on time.",
    ...(absent.length > 0 ? [`It never reaches ${listed(absent.map(named))}.`] : []),
  ].join(" ");
}

export function explain(lane: Lane, { classifierMs, queryMs, tokenMs }: Timings): string {
  const timings = `a ${seconds(classifierMs)} classifier, a ${seconds(queryMs)} query and ${tokenMs}\u00a0ms between words`;
  return `With ${timings}, the run takes ${seconds(lane.runs[0]?.endsAt ?? 0)}. ${verdictOn(lane)}`;
}
