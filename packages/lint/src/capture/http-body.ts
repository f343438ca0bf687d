import { createSseReader, type TextReader } from "@mi-wire/stream";
import { createEventGate } from "./event-gate.ts";
import { createJsonReader } from "./json-reader.ts";
import { createHtmlReader, createPageReader, excerpt } from "./page.ts";
import { startResponse } from "./response.ts";
import type { CaptureSink, ResponseFault, ResponseStart } from "./sink.ts";
import { createSniffer } from "./sniff.ts";
import { binaryInput } from "./unreadable.ts";

export interface HttpHead {
  status: number;
  contentType: string | undefined;
  line: number;
  bodyLine: number;
}

export function isSuccess(status: number): boolean {
  return status >= 200 && status < 300;
}

export function isEventStream(contentType: string | undefined): boolean {
  return /^\s*text\/event-stream\s*(?:;|$)/i.test(contentType ?? "");
}

/** Reads the body of one HTTP response, and reports at most one fault of the whole. */
export function createBodyReader(
  sink: CaptureSink,
  { status, contentType, line, bodyLine }: HttpHead,
  start?: Omit<ResponseStart, "sse">,
): TextReader {
  const open = (sse: boolean) => startResponse(sink, { ...start, sse }, line);
  if (!isSuccess(status)) {
    return createPageReader(open(false), line, (head) => ({
      kind: "http-error",
      status,
      body: excerpt(head),
    }));
  }

  const labelled = isEventStream(contentType);
  const wrongType: ResponseFault = { kind: "wrong-content-type", contentType };
  return createSniffer((format, head) => {
    if (format === "blank") return { push() {}, end: open(false).end };
    if (format === "html") return createHtmlReader(open(false), line, status);
    if (format === "binary" && labelled) throw binaryInput(head, bodyLine);
    // A client reads whatever has this label as SSE, so bare JSON lines must not pass as events.
    if (format === "sse" || labelled) {
      const response = open(true);
      if (!labelled) response.fault(wrongType);
      return response.endingWith(createSseReader(response, bodyLine));
    }
    const response = open(false);
    if (format === "binary" || format === "text" || format === "http") {
      return createPageReader(response, line, () => wrongType);
    }
    response.fault(wrongType);
    // The gate ends a response only if it held events; this one ends either way.
    const gate = createEventGate(
      () => ({ ...response, end() {} }),
      () => {},
    );
    return response.endingWith(createJsonReader(format, gate, bodyLine));
  });
}
