export type { Arrival } from "./arrivals.ts";
export type { Buffering } from "./buffering.ts";
export type { Latency } from "./latency.ts";
export type { Timing } from "./measure.ts";
export { type ProbeOptions, type ProbeReport, probe } from "./probe.ts";
export { ProbeError } from "./target.ts";
export { seconds } from "./wording.ts";
