export { BEFORE_DATA, Evidence, isExemptAnswer } from "./evidence.ts";
export { KnownValues } from "./known-values.ts";
export { findNumbers, type StatedNumber } from "./scan.ts";
