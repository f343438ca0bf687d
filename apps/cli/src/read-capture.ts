import { createReadStream } from "node:fs";
import { createCaptureReader } from "@mi-wire/lint";
import { parseObject } from "./parse-object.ts";
import { sseFrame } from "./sse-frame.ts";
import { reasonFor, UsageError } from "./usage-error.ts";

type CaptureSink = Parameters<typeof createCaptureReader>[0];
type ResponseFault = Parameters<CaptureSink["responseFault"]>[0];

/** A frame, or a stray line between frames, as it was on the wire. */
export interface CapturedPart {
  text: string;
  /** Milliseconds since the request, in a timed capture. */
  at?: number | undefined;
}

export interface CapturedResponse {
  parts: CapturedPart[];
  /** Set when the response was no event stream. The reader keeps no more than a trace of its body. */
  refusal?: { status: number; contentType: string; body: string } | undefined;
}

/** A capture is held in memory, and each response must fit in one string. */
const MAX_MIB = 256;

/** Reads a file, or `-`, in any format that `lint` reads. What is no capture is a `UsageError`. */
export async function readCapture(path: string): Promise<CapturedResponse[]> {
  const name = path === "-" ? "<stdin>" : path;
  const responses: CapturedResponse[] = [];
  const reader = createCaptureReader(collectInto(responses, name));
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MAX_MIB * 2 ** 20) throw new UsageError(`${name}: It is over ${MAX_MIB} MiB.`);
      reader.push(chunk);
    }
    reader.end();
  } catch (error) {
    throw explained(error as Error, name);
  }
  if (responses.length === 0) {
    throw new UsageError(`${name}: This is a request, and holds no response.`);
  }
  return responses;
}

function collectInto(responses: CapturedResponse[], name: string): CaptureSink {
  let response: CapturedResponse;
  let isSse: boolean;
  let frameEnd: string | undefined;
  return {
    request() {},
    responseStart({ sse }) {
      response = { parts: [] };
      isSse = sse;
      frameEnd = undefined;
    },
    framing(fault, _line, text) {
      if (fault === "unterminated") frameEnd = "";
      else if (fault === "stray-line") response.parts.push({ text: `${text}\n` });
    },
    frame(text, line) {
      const { data, at } = isSse ? { data: text } : fromJson(text, `${name}:${line}`);
      response.parts.push({ text: sseFrame(data, frameEnd), at });
    },
    responseFault(fault) {
      response.refusal ??= refusalFor(fault, isSse);
    },
    responseEnd: () => responses.push(response),
  };
}

/** Takes the event out of a line of a timed capture, and puts a saved one back on one line. */
function fromJson(text: string, place: string): { data: string; at?: number } {
  const value = parseObject(text);
  if (!value || "type" in value || !("at" in value && "event" in value)) {
    return { data: value ? JSON.stringify(value) : text };
  }
  const { at, event } = value;
  if (typeof at !== "number" || !Number.isFinite(at) || at < 0) {
    throw new UsageError(`${place}: "at" is not a number of milliseconds.`);
  }
  return { at, data: typeof event === "string" ? event : JSON.stringify(event) };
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

function explained(error: Error & { hint?: string; syscall?: string }, name: string): Error {
  if (error.syscall) return new UsageError(`Cannot read ${name}: ${reasonFor(error)}.`);
  if (error.name !== "UnreadableError" && error.name !== "LimitError") return error;
  return new UsageError(`${name}: ${error.message} ${error.hint ?? ""}`.trimEnd());
}
