import { createEventGate } from "./event-gate.ts";
import { readHar } from "./har.ts";
import { checkFrameLength, readArray } from "./json-reader.ts";
import { type JsonText, member, members } from "./members.ts";
import { startResponse } from "./response.ts";
import { isRequest } from "./shapes.ts";
import type { CaptureSink } from "./sink.ts";
import { otherArray, otherObject } from "./unreadable.ts";

/** Reads a JSON value that is no event: a HAR export, an object that holds events, or a request. */
export function readDocument(document: JsonText, sink: CaptureSink): void {
  for (const [key, value] of members(document)) {
    const entries = key === "log" && member(value, "entries");
    if (entries) return readHar({ ...entries, cut: document.cut }, sink);
    if ((key === "stream" || key === "events") && value.text.startsWith("[")) {
      return readEvents(value, sink);
    }
  }
  if (!isRequest(document)) throw otherObject(document);
  checkFrameLength(document.text, document.line);
  sink.request(document.text, document.line);
}

function readEvents(array: JsonText, sink: CaptureSink): void {
  const gate = createEventGate(
    () => startResponse(sink, { sse: false }, array.line),
    (value) => {
      throw otherArray(value.line);
    },
  );
  readArray(array, gate);
}
