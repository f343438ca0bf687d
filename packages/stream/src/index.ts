export { BEFORE_DATA, Evidence, isExemptAnswer } from "./evidence.ts";
export type { ItemKind } from "./item-kinds.ts";
export { applyPatch, PatchError } from "./json-patch.ts";
export { LIMITS, LimitError } from "./limits.ts";
export { replaceNonFinite } from "./non-finite.ts";
export type { ItemFault } from "./open-items.ts";
export { RunClock } from "./run-clock.ts";
export { createRunOrder, type OrderFault, type OrderSink, type RunOrder } from "./run-order.ts";
export { createSseReader, type SseFault, type SseSink, type TextReader } from "./sse-reader.ts";
