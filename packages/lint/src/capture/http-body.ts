import { createSseReader, type TextReader } from "@mi-wire/stream";
import { createEventGate } from "./event-gate.ts";
import { createJsonReader } from "./json-reader.ts";
import { createHtmlReader, createPageReader, excerpt } from "./page.ts";
import { startResponse } from "./response.ts";
import type { CaptureSink, ResponseFault, ResponseStart } from "./sink.ts";
import { createSniffer } from "./sniff.ts";
import { binaryInput, chunkedInput } from "./unreadable.ts";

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

/** Reads the body of one HTTP response, and reports at most one `ResponseFault`. */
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

  const hasStreamType = isEventStream(contentType);
  const wrongType: ResponseFault = { kind: "wrong-content-type", contentType };
  return createSniffer((format, head) => {
    if (format === "blank") return { push() {}, end: open(false).end };
    if (format === "html") return createHtmlReader(open(false), line, status);
    if (format === "chunked") throw chunkedInput(bodyLine);
    if (format === "binary" && hasStreamType) throw binaryInput(head, bodyLine);
    // A client reads any text/event-stream body as SSE, so bare JSON lines must not pass as events.
    if (format === "sse" || hasStreamType) {
      const response = open(true);
      if (!hasStreamType) response.fault(wrongType);
      return response.closeAfter(createSseReader(response, bodyLine));
    }
    const response = open(false);
    if (format === "binary" || format === "text" || format === "http") {
      return createPageReader(response, line, () => wrongType);
    }
    response.fault(wrongType);
    // The gate would end the response only if it found events, so `closeAfter` ends it instead.
    const gate = createEventGate(
      () => ({ ...response, end() {} }),
      () => {},
    );
    return response.closeAfter(createJsonReader(format, gate, bodyLine));
  });
}
