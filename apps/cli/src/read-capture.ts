import { createReadStream } from "node:fs";
import { isRecord } from "@mi-wire/contract";
import { createCaptureReader } from "@mi-wire/lint";
import { reasonFor, UsageError } from "./usage-error.ts";

export type ResponseFault = Parameters<
  Parameters<typeof createCaptureReader>[0]["responseFault"]
>[0];

export interface CapturedFrame {
  /** The frame's `data`, which need not be valid JSON. */
  data: string;
  /** Milliseconds since the request, in a timed capture. */
  at?: number;
  /** The capture ends before the frame does. */
  unterminated: boolean;
}

/** Receives one response of a capture. */
export interface ResponseReader {
  frame(frame: CapturedFrame): void;
  fault(fault: ResponseFault): void;
  end(): void;
}

/** Reads a file, or `-`, in any format that `lint` reads. What is no capture is a `UsageError`. */
export async function readCapture(path: string, open: () => ResponseReader): Promise<void> {
  const name = path === "-" ? "<stdin>" : path;
  let response: ResponseReader | undefined;
  let isSse = false;
  let unterminated = false;
  const reader = createCaptureReader({
    request() {},
    responseStart({ sse }) {
      response = open();
      isSse = sse;
      unterminated = false;
    },
    framing(fault) {
      unterminated ||= fault === "unterminated";
    },
    frame(text, line) {
      const frame = isSse ? { data: text } : fromJson(text, `${name}:${line}`);
      response?.frame({ ...frame, unterminated });
    },
    responseFault: (fault) => response?.fault(fault),
    responseEnd: () => response?.end(),
  });

  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      reader.push(chunk);
    }
    reader.end();
  } catch (error) {
    throw explained(error as Error, name);
  }
  if (!response) throw new UsageError(`${name}: This is a request, and holds no response.`);
}

/** Takes the event out of a line of a timed capture, and puts a saved one back on one line. */
function fromJson(text: string, place: string): Pick<CapturedFrame, "data" | "at"> {
  const value = parseObject(text);
  if (!value) return { data: text };
  if ("type" in value || !("at" in value && "event" in value)) {
    return { data: JSON.stringify(value) };
  }
  const { at, event } = value;
  if (typeof at !== "number" || !Number.isFinite(at) || at < 0) {
    throw new UsageError(`${place}: "at" is not a number of milliseconds.`);
  }
  return { at, data: typeof event === "string" ? event : JSON.stringify(event) };
}

/** Undefined for text that is not a JSON object. */
export function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function explained(error: Error & { hint?: string; syscall?: string }, name: string): Error {
  if (error.syscall) return new UsageError(`Cannot read ${name}: ${reasonFor(error)}.`);
  if (error.name !== "UnreadableError" && error.name !== "LimitError") return error;
  return new UsageError(`${name}: ${error.message} ${error.hint ?? ""}`.trimEnd());
}
