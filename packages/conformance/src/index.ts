export { applyBaseline, readBaseline, writeBaseline } from "./baseline.ts";
export { ConformanceError } from "./errors.ts";
export { loadVectors } from "./load.ts";
export { type Outcome, type Report, type Summary, summarise } from "./outcome.ts";
export { type Adapter, ownAdapter } from "./own-adapter.ts";
export { VectorFile } from "./roles/index.ts";
export { type RunOptions, runVectors } from "./run.ts";
export { ROLES, type RoleName, roleOf, type Vector } from "./vector.ts";
