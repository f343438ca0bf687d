import { atLineOf, brokenHar, type HarEntry, parseHarEntry, readRequest } from "./har-entry.ts";
import { hasSavedFrames, isStream, readJoinedRun } from "./har-join.ts";
import { type HarRun, HarRuns } from "./har-runs.ts";
import { createBodyReader, isSuccess } from "./http-body.ts";
import { checkFrameLength, DOCUMENT_LENGTH, readArray } from "./json-reader.ts";
import type { JsonText } from "./members.ts";
import { startResponse } from "./response.ts";
import { type CaptureSink, UnreadableError } from "./sink.ts";

const EXPORT_HINT =
  "Open the network panel before you ask, let the answer finish, and export with response bodies. " +
  "Or copy the request as cURL and record it with `curl -iN`.";
const CUT_HINT =
  "Chromium can lose the body of a response that was cut or stopped. While the server still has the run, " +
  "attach to it with `Last-Event-ID: 0`, and record that with `curl -iN`.";

/** Reads the runs among a HAR file's `entries`. A run that cannot be checked is never a pass. */
export function readHar(entries: JsonText, sink: CaptureSink): void {
  if (entries.cut || !entries.text.startsWith("[")) throw brokenHar(entries.line);
  const runs = findRuns(entries);
  if (runs.length === 0)
    throw new UnreadableError("This HAR file holds no AG-UI run.", EXPORT_HINT);

  const incomplete = runs.flatMap((run) => readRun(run, sink) ?? []);
  const [first] = incomplete;
  if (!first) return;
  const count = incomplete.length;
  const others = count > 1 ? ` In all, ${count} runs cannot be checked.` : "";
  const message = `The run in entry ${first.index} of this HAR file ${whatIsMissing(first)}.${others}`;
  const hint = lostBodyWhenCut(first) ? CUT_HINT : EXPORT_HINT;
  throw new UnreadableError(message, hint, first.responseLine);
}

function lostBodyWhenCut(entry: HarEntry): boolean {
  return entry.wasCut && entry.status !== 0 && !hasSavedFrames(entry);
}

function whatIsMissing(entry: HarEntry): string {
  if (lostBodyWhenCut(entry)) return "was cut or stopped, and saved without its response body";
  if (hasSavedFrames(entry))
    return `reattaches after id ${entry.lastEventId}, and the file lacks frames before that`;
  return entry.status === 0 ? "got no response" : "was saved without its response body";
}

function findRuns(entries: JsonText): HarRun[] {
  const runs = new HarRuns();
  let index = 0;
  const value = (text: string, line: number): void =>
    runs.add(parseHarEntry({ text, line }, index++));
  readArray(entries, { value, end() {} }, DOCUMENT_LENGTH);
  // A reloaded page may ask in vain for a run that has expired. The file holds nothing of that run.
  return runs.all.filter(
    ({ start, attaches }) => start || attaches.some((entry) => entry.status && isStream(entry)),
  );
}

/** Returns the entry to blame if the file does not hold the run's whole response. */
function readRun(run: HarRun, sink: CaptureSink): HarEntry | undefined {
  const { start, attaches, wasStopped } = run;
  const hasFollowUps = attaches.length > 0 || wasStopped;
  if (start && !(hasFollowUps && isStream(start))) return readEntry(start, sink);
  return readJoinedRun(run, sink);
}

function readEntry(source: HarEntry, sink: CaptureSink): HarEntry | undefined {
  const { status, contentType, body, messages, index: entry, responseLine: line } = source;
  const hasListedFrames = !body && messages.length > 0;
  const isError = status !== 0 && !isSuccess(status);
  const isPage = isSuccess(status) && /^text\/html/i.test(contentType ?? "");
  if (!hasSavedFrames(source) && !isError && !isPage) return source;

  readRequest(source, sink);
  if (hasListedFrames || (isPage && body === undefined)) {
    const response = startResponse(sink, { entry, sse: hasListedFrames }, line);
    if (!hasListedFrames) response.fault({ kind: "html-body", status });
    for (const { data } of messages) {
      checkFrameLength(data, line);
      response.frame(data, line);
    }
    response.end();
    return undefined;
  }

  // A browser may write status 0 for a stream that it cut short.
  const head = { status: status || 200, contentType, line, bodyLine: line };
  const reader = createBodyReader(sink, head, { entry, verbatim: true });
  atLineOf(source, () => {
    reader.push(body ?? "");
    reader.end();
  });
  return undefined;
}
