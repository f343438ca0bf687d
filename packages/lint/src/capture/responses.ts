import { parseObject, sseFrame } from "@mi-wire/stream";
import type { CaptureSink, ResponseFault } from "./sink.ts";
import { arrivalTime, isTimedFrame } from "./timed-frame.ts";

/** A frame, or a stray line between frames, as it was on the wire. */
export interface CapturedPart {
  text: string;
  /** The frame's `data`. A stray line has none. */
  data?: string;
  /** Milliseconds since the request, in a timed capture. */
  at?: number | undefined;
}

export interface CapturedResponse {
  /** The JSON text of its request, when the capture holds that. */
  request?: string | undefined;
  parts: CapturedPart[];
  /** Set when the response was no event stream. The reader keeps no more than a trace of its body. */
  refusal?: { status: number; contentType: string; body: string } | undefined;
}

/** A sink for `createCaptureReader` that adds each response to `responses`, ready to be played. */
export function collectResponses(responses: CapturedResponse[]): CaptureSink {
  let request: string | undefined;
  let response: CapturedResponse;
  let isSse: boolean;
  let frameEnd: string | undefined;
  return {
    request(text) {
      request = text;
    },
    responseStart({ sse }) {
      response = { request, parts: [] };
      isSse = sse;
      request = frameEnd = undefined;
    },
    framing(fault, _line, text) {
      if (fault === "unterminated") frameEnd = "";
      else if (fault === "stray-line") response.parts.push({ text: `${text}\n` });
    },
    frame(text, line) {
      const { data, at } = isSse ? { data: text } : fromJson(text, line);
      const whole = sseFrame(data);
      response.parts.push({ text: frameEnd === "" ? whole.slice(0, -2) : whole, data, at });
    },
    responseFault(fault) {
      response.refusal ??= refusalFor(fault, isSse);
    },
    responseEnd: () => responses.push(response),
  };
}

/** Takes the event out of a line of a timed capture, and puts a saved one back on one line. */
function fromJson(text: string, line: number): { data: string; at?: number } {
  const value = parseObject(text);
  if (!isTimedFrame(value)) return { data: value ? JSON.stringify(value) : text };
  const { at, event } = value;
  return {
    at: arrivalTime(at, line),
    data: typeof event === "string" ? event : JSON.stringify(event),
  };
}

function refusalFor(fault: ResponseFault, isSse: boolean): CapturedResponse["refusal"] {
  if (fault.kind === "http-error") {
    return { status: fault.status, contentType: "text/plain", body: fault.body };
  }
  if (fault.kind === "html-body") {
    const body = "<!doctype html><title>A page came in place of the stream</title>";
    return { status: fault.status ?? 200, contentType: "text/html", body };
  }
  // The client reads SSE whatever its content type.
  if (fault.kind === "empty-body" || isSse) return undefined;
  const body = `A body of type ${fault.contentType ?? "unknown"} came in place of the stream.`;
  return { status: 200, contentType: "text/plain", body };
}
