import { createSseReader, type TextReader } from "@mi-wire/stream";
import { type CaptureReader, decodeInto } from "./decoder.ts";
import { readDocument } from "./document.ts";
import { createEventGate } from "./event-gate.ts";
import { createHttpReader } from "./http.ts";
import { createJsonReader } from "./json-reader.ts";
import { createHtmlReader } from "./page.ts";
import { startResponse } from "./response.ts";
import type { CaptureSink } from "./sink.ts";
import { createSniffer, type Format } from "./sniff.ts";
import { binaryInput, chunkedInput, otherArray, otherText } from "./unreadable.ts";

/**
 * Reads a capture in any supported format. The sink's calls do not depend on how the input is
 * chunked. Throws `UnreadableError` or `LimitError`, after which the reader must not be used.
 * `live` bytes come from a connection, where a client reads only UTF-8.
 */
export function createCaptureReader(sink: CaptureSink, live = false): CaptureReader {
  const reader = createSniffer((format, head) => readerFor(format, head, sink));
  return decodeInto(reader, live);
}

function readerFor(format: Format, head: string, sink: CaptureSink): TextReader {
  const open = (sse: boolean) => startResponse(sink, { sse }, 1);
  switch (format) {
    case "binary":
      throw binaryInput(head, 1);
    case "chunked":
      throw chunkedInput(1);
    case "text":
      throw otherText(head);
    case "http":
      return createHttpReader(sink);
    case "html":
      return createHtmlReader(open(false), 1);
    case "blank":
      return { push() {}, end: open(false).end };
    case "sse": {
      const response = open(true);
      return response.closeAfter(createSseReader(response));
    }
    default: {
      const gate = createEventGate(
        () => open(false),
        (value) => {
          if (format === "json-array") throw otherArray(value.line);
          readDocument(value, sink);
        },
      );
      return createJsonReader(format, gate, 1);
    }
  }
}
