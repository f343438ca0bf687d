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
  /** The capture ends inside this frame, so `text` lacks its blank line. */
  isCut?: boolean;
}

export interface CapturedResponse {
  /** The JSON text of its request, when the capture holds that. */
  request?: string | undefined;
  parts: CapturedPart[];
  /** The user pressed Stop during the run. */
  wasStopped?: boolean | undefined;
  /** Set when the response was no event stream. Its body is an excerpt or a placeholder. */
  refusal?: { status: number; contentType: string; body: string } | undefined;
}

/** A sink for `createCaptureReader` that adds each response to `responses`, ready to be played. */
export function collectResponses(responses: CapturedResponse[]): CaptureSink {
  let request: string | undefined;
  let response: CapturedResponse;
  let isSse: boolean;
  let isCut = false;
  return {
    request(text) {
      request = text;
    },
    responseStart({ sse, wasStopped }) {
      response = { request, parts: [], wasStopped };
      isSse = sse;
      request = undefined;
      isCut = false;
    },
    framing(fault, _line, text) {
      if (fault === "unterminated") isCut = true;
      else if (fault === "stray-line") response.parts.push({ text: `${text}\n` });
    },
    frame(text, line) {
      const { data, at } = isSse ? { data: text } : fromJson(text, line);
      response.parts.push({ text: frameText(data, isCut), data, at, isCut });
    },
    responseFault(fault) {
      response.refusal ??= refusalFor(fault, isSse);
    },
    responseEnd: () => responses.push(response),
  };
}

export function frameText(data: string, isCut = false): string {
  return isCut ? sseFrame(data).slice(0, -"\n\n".length) : sseFrame(data);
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
  if (fault.kind !== "wrong-content-type" || isSse) return undefined;
  const body = `A body of type ${fault.contentType ?? "unknown"} came in place of the stream.`;
  return { status: 200, contentType: "text/plain", body };
}
