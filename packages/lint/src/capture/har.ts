import { LimitError } from "@mi-wire/stream";
import { brokenHar, type HarEntry, parseHarEntry } from "./har-entry.ts";
import { createBodyReader, isEventStream, isSuccess } from "./http-body.ts";
import { checkFrameLength, DOCUMENT_LENGTH, readArray } from "./json-reader.ts";
import type { JsonText } from "./members.ts";
import { startResponse } from "./response.ts";
import { isAgUiEvent, isRequest, requestKeys } from "./shapes.ts";
import { type CaptureSink, UnreadableError } from "./sink.ts";
import { HEAD_LENGTH } from "./sniff.ts";

const EXPORT_HINT =
  "Open the network panel before you ask, let the answer finish, and export with response bodies. " +
  "Or copy the request as cURL and record it with `curl -iN`.";

type Run = HarEntry & { index: number };

/** Reads the runs among a HAR file's `entries`. A run that cannot be checked is never a pass. */
export function readHar(entries: JsonText, sink: CaptureSink): void {
  if (entries.cut || !entries.text.startsWith("[")) throw brokenHar(entries.line);
  const runs = findRuns(entries);
  if (runs.length === 0)
    throw new UnreadableError("This HAR file holds no AG-UI run.", EXPORT_HINT);

  const missing: Run[] = [];
  for (const [position, run] of runs.entries()) {
    const resent = runs[position + 1]?.request.text === run.request.text;
    if (resent && (run.status === 307 || run.status === 308)) continue;
    if (!readRun(run, sink)) missing.push(run);
  }

  const [first] = missing;
  if (!first) return;
  const cause = first.status === 0 ? "got no response" : "was saved without its response body";
  const others = missing.length > 1 ? ` In all, ${missing.length} runs cannot be checked.` : "";
  const message = `The run in entry ${first.index} of this HAR file ${cause}.${others}`;
  throw new UnreadableError(message, EXPORT_HINT, first.responseLine);
}

function findRuns(entries: JsonText): Run[] {
  const runs: Run[] = [];
  let index = 0;
  const value = (text: string, line: number): void => {
    const entry = parseHarEntry({ text, line });
    if (holdsEvents(entry) || asksForRun(entry)) runs.push({ ...entry, index });
    index++;
  };
  readArray(entries, { value, end() {} }, DOCUMENT_LENGTH);
  return runs;
}

/** An id alone may be feedback on an answer, and `messages` alone another chat API. */
function asksForRun({ request }: HarEntry): boolean {
  const { id, messages } = requestKeys(request);
  return id && messages;
}

function holdsEvents({ body = "", contentType, messages, responseLine }: HarEntry): boolean {
  const head = isEventStream(contentType) || body.startsWith("data:") ? body : "";
  const frames = head.slice(0, HEAD_LENGTH).match(/(?<=^data:).*/gm) ?? messages;
  return frames.some((text) => isAgUiEvent({ text, line: responseLine }));
}

/** Returns false when the file does not hold the run's response. */
function readRun(run: Run, sink: CaptureSink): boolean {
  const { request, status, contentType, body, messages, index: entry, responseLine: line } = run;
  const listed = !body && messages.length > 0;
  const failed = status !== 0 && !isSuccess(status);
  const page = isSuccess(status) && /^text\/html/i.test(contentType ?? "");
  if (!listed && !failed && !page && (status === 0 ? !body : body === undefined)) return false;

  checkFrameLength(request.text, request.line);
  if (isRequest(request)) sink.request(request.text, request.line, entry);
  if (listed || (page && body === undefined)) {
    const response = startResponse(sink, { entry, sse: listed }, line);
    if (!listed) response.fault({ kind: "html-body", status });
    for (const message of messages) {
      checkFrameLength(message, line);
      response.frame(message, line);
    }
    response.end();
    return true;
  }

  // A browser may write status 0 for a stream that it cut short.
  const head = { status: status || 200, contentType, line, bodyLine: line };
  const reader = createBodyReader(sink, head, { entry, verbatim: true });
  try {
    reader.push(body ?? "");
    reader.end();
  } catch (error) {
    throw error instanceof LimitError ? new LimitError(error.message, line) : error;
  }
  return true;
}
