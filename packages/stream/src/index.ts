export { LIMITS, LimitError } from "./limits.ts";
export { createSseReader, type SseFault, type SseSink, type TextReader } from "./sse-reader.ts";
