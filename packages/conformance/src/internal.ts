// What the command, the site and the generators need beyond the public API. It may change in any
// release.
export { applyBaseline, readBaseline, writeBaseline } from "./baseline.ts";
export { summarise } from "./outcome.ts";
export { VectorFile } from "./roles/index.ts";
export { ROLES, roleOf } from "./vector.ts";
