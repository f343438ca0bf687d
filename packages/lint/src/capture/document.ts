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
  const log = member(document, "log");
  const entries = log && member(log, "entries");
  const events = entries ? undefined : eventsOf(document);
  if (entries) readHar({ ...entries, cut: log.cut }, sink);
  else if (events) readEvents(events, sink);
  else if (isRequest(document)) {
    checkFrameLength(document.text, document.line);
    sink.request(document.text, document.line);
  } else throw otherObject(document);
}

function eventsOf(document: JsonText): JsonText | undefined {
  for (const [key, value] of members(document)) {
    if ((key === "stream" || key === "events") && value.text.startsWith("[")) return value;
  }
  return undefined;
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
