import { LATENCY_TARGETS, type MilestoneId } from "@mi-wire/contract";
import type { Timing } from "./measure.ts";

export interface Latency {
  id: MilestoneId;
  name: string;
  targetMs: number;
  /** Runs that had this milestone. A refusal has no chart frame, for one. */
  reached: number;
  p50?: number;
  p95?: number;
  /** Whether p95 is within the target. */
  met?: boolean;
}

export function latencyOf(runs: Timing[]): Latency[] {
  return LATENCY_TARGETS.map(({ id, name, ms: targetMs }) => {
    const times = runs.flatMap(({ milestones }) => milestones[id] ?? []).sort((a, b) => a - b);
    // By nearest rank, so that each figure is a time that was measured.
    const [p50, p95] = [50, 95].map((rank) => times[Math.ceil((rank * times.length) / 100) - 1]);
    const met = p95 === undefined ? undefined : p95 <= targetMs;
    return { id, name, targetMs, reached: times.length, p50, p95, met };
  });
}
