export { ConformanceError } from "./errors.ts";
export { loadVectors } from "./load.ts";
export type { Outcome, Report, Summary } from "./outcome.ts";
export { type Adapter, ownAdapter } from "./own-adapter.ts";
export { type RunOptions, runVectors } from "./run.ts";
export type { RoleName, Vector } from "./vector.ts";
