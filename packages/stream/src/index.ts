export { LIMITS, LimitError } from "./limits.ts";
export { BEFORE_DATA, Evidence, isExemptAnswer } from "./numbers/evidence.ts";
export { RunClock } from "./run/clock.ts";
export type { ItemKind } from "./run/item-kinds.ts";
export { applyPatch, PatchError } from "./run/json-patch.ts";
export { textOf } from "./run/message-text.ts";
export { checkNesting } from "./run/nesting.ts";
export { replaceNonFinite } from "./run/non-finite.ts";
export type { ItemFault } from "./run/open-items.ts";
export { createRunOrder, type OrderFault, type OrderSink, type RunOrder } from "./run/order.ts";
export { parseObject } from "./run/parse-object.ts";
export { plainDelta } from "./run/plain-delta.ts";
export { type Issue, type OnIssue, ProtocolError, readPayload } from "./run/read-event.ts";
export { createTolerantReader, type TolerantReader } from "./run/tolerant-reader.ts";
export { createValueScanner, type ValueScanner } from "./run/value-scanner.ts";
export { advanceWidget, hasNewerPhase, type WidgetState } from "./run/widgets.ts";
export { transientErrorOf } from "./sse/http-status.ts";
export {
  createSseReader,
  type SseFault,
  type SseReader,
  type SseSink,
  type TextReader,
} from "./sse/reader.ts";
export { createSilenceTimer, type SilenceTimer } from "./sse/silence-timer.ts";
export { sseFrame } from "./sse/writer.ts";
