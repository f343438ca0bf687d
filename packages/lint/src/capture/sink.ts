import type { SseFault } from "@mi-wire/stream";

/** A fault of a whole response, as opposed to one of a frame or a line. */
export type ResponseFault =
  | { kind: "empty-body" }
  | { kind: "html-body"; status?: number; title?: string }
  | { kind: "http-error"; status: number; body: string }
  | { kind: "missing-frames"; lastId: number; nextId: number }
  | { kind: "wrong-content-type"; contentType: string | undefined };

export interface ResponseStart {
  /** The entry of a HAR file, counted from 0. */
  entry?: number;
  /** Set when the body is known to be the wire's own bytes, as in a HAR file. */
  verbatim?: boolean;
  /** Set when frames are SSE `data`, and not JSON values that a tool saved. */
  sse: boolean;
  /** Set when a HAR file shows that the user stopped the run. */
  wasStopped?: boolean;
  /** For a response that is still arriving, gives the milliseconds since its request. */
  now?: () => number;
}

/** Receives what a capture holds, in order. Every `line` counts from 1 within the file. */
export interface CaptureSink {
  /** The JSON text of a request: ahead of its response, or alone. */
  request(text: string, line: number, entry?: number): void;
  responseStart(start: ResponseStart): void;
  /**
   * The text of one frame, not yet parsed: an event, or `{ at, event }` in a timed capture. `at` is
   * its arrival in milliseconds since the request, when the caller has measured that itself.
   */
  frame(text: string, line: number, at?: number): void;
  /** `unterminated` comes ahead of the last frame when the input ended inside it. */
  framing(fault: SseFault, line: number, text: string): void;
  responseFault(fault: ResponseFault, line: number): void;
  /** The frames that follow come from a later entry of the HAR file, which reattached to the run. */
  responseContinues?(entry: number): void;
  /**
   * With `isCutExplained`, a run that has no last event is not truncated: the user stopped it, or
   * frames are missing for a reason that is reported.
   */
  responseEnd(isCutExplained?: boolean): void;
}

/** Thrown by a reader when the input is no capture. The message names the cause. */
export class UnreadableError extends Error {
  override name = "UnreadableError";
  readonly hint: string;
  readonly line: number | undefined;

  constructor(message: string, hint: string, line?: number) {
    super(message);
    this.hint = hint;
    this.line = line;
  }
}
