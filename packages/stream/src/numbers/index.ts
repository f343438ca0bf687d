export { KnownValues } from "./known-values.ts";
export { findNumbers, type StatedNumber } from "./scan.ts";
