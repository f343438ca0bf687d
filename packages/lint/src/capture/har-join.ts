import { createSseReader, type SseFault } from "@mi-wire/stream";
import { atLineOf, type HarEntry, readRequest } from "./har-entry.ts";
import type { HarRun } from "./har-runs.ts";
import { isEventStream, isSuccess } from "./http-body.ts";
import { checkFrameLength } from "./json-reader.ts";
import { type OpenResponse, startResponse } from "./response.ts";
import { isAgUiEvent, isTerminalEvent } from "./shapes.ts";
import type { CaptureSink } from "./sink.ts";

type Part = { data: string; id: number | undefined } | { fault: SseFault; text: string };

/** Whether the entry's response was the run's stream, saved or not. Status 0 is a cut connection. */
export function isStream({ status, contentType }: HarEntry): boolean {
  return status === 0 || (isSuccess(status) && isEventStream(contentType));
}

export function hasSavedFrames({ status, body, messages }: HarEntry): boolean {
  return messages.length > 0 || (status === 0 ? Boolean(body) : body !== undefined);
}

/**
 * Reads a run that took several requests as the one response that the client made of them. Returns
 * the entry to blame if the file lacks some of the run's frames.
 */
export function readJoinedRun(run: HarRun, sink: CaptureSink): HarEntry | undefined {
  const { start, attaches, wasStopped } = run;
  const entries = start ? [start, ...attaches] : attaches;
  let response: OpenResponse | undefined;
  let lastId = 0;
  let hasEnded = false;
  let hasServerGap = false;
  let incomplete: HarEntry | undefined;

  function deliver(parts: Part[], entry: HarEntry, to: OpenResponse): void {
    for (const part of parts) {
      if ("fault" in part) {
        to.framing(part.fault, entry.responseLine, part.text);
        continue;
      }
      const { data, id } = part;
      // A frame with no id, such as a gateway's ping, has no place in the numbering.
      if (entry !== start && id !== undefined) {
        if (id <= lastId) continue;
        hasServerGap = id > lastId + 1;
        if (hasServerGap) {
          to.fault({ kind: "missing-frames", lastId, nextId: id });
          return;
        }
      }
      lastId = id ?? lastId;
      hasEnded ||= isTerminalEvent({ text: data, line: entry.responseLine });
      to.frame(data, entry.responseLine);
    }
  }

  for (const entry of entries.filter(isStream)) {
    const isFailedAttempt = entry !== start && entry.status === 0 && !hasSavedFrames(entry);
    if (isFailedAttempt) continue;
    if (!hasSavedFrames(entry) || entry.lastEventId > lastId) {
      incomplete ??= entry;
      continue;
    }
    // This entry starts no later than the last frame that was read, so it fills any earlier hole.
    incomplete = undefined;
    const { index, responseLine } = entry;
    if (response) response.continueIn(index, responseLine);
    else {
      if (start) readRequest(start, sink);
      const how = { entry: index, verbatim: true, sse: true, wasStopped };
      response = startResponse(sink, how, responseLine);
    }
    // The client throws half a frame away when it reattaches or stops.
    const keepsHalfFrame = entry === entries.at(-1) && !wasStopped;
    const joined = response;
    atLineOf(entry, () => deliver(partsOf(entry, keepsHalfFrame), entry, joined));
  }

  response?.end(wasStopped || hasServerGap || incomplete !== undefined);
  return hasEnded ? undefined : incomplete;
}

function partsOf({ body, messages, lastEventId }: HarEntry, keepsHalfFrame: boolean): Part[] {
  const parts: Part[] = [];
  const addFrame = (data: string, id = ""): void => {
    checkFrameLength(data, 1);
    parts.push({ data, id: /^\d+$/.test(id) ? Number(id) : undefined });
  };
  if (body) {
    const reader = createSseReader({
      frame: (data, _line, id) => addFrame(data, id),
      framing: (fault, _line, text) => parts.push({ fault, text }),
    });
    reader.push(body.replace(/^\uFEFF/, ""));
    if (keepsHalfFrame) reader.end();
  } else for (const { data, id } of messages) addFrame(data, id);

  // Where the export or the server gives no ids at all, a frame's position stands for its id.
  const frames = parts.filter((part) => "data" in part);
  if (frames.every(({ id }) => id === undefined) && frames.some(isEventFrame)) {
    for (const [position, frame] of frames.entries()) frame.id = lastEventId + position + 1;
  }
  return parts;
}

const isEventFrame = ({ data }: { data: string }): boolean => isAgUiEvent({ text: data, line: 1 });
