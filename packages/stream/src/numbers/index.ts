export { findNumbers, type StatedNumber } from "./scan.ts";
