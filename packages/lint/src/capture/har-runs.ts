import { createSseReader } from "@mi-wire/stream";
import type { HarEntry } from "./har-entry.ts";
import { isEventStream } from "./http-body.ts";
import { member } from "./members.ts";
import { isAgUiEvent, requestKeys } from "./shapes.ts";
import { HEAD_LENGTH } from "./sniff.ts";

/** The entries that belong to one run. */
export interface HarRun {
  /** Absent when the recording began after the run had. */
  start: HarEntry | undefined;
  /** Every attempt to reattach, whether or not it succeeded. */
  attaches: HarEntry[];
  wasStopped: boolean;
}

/** Sorts a HAR file's entries into runs, and leaves out the page's other traffic. */
export class HarRuns {
  readonly all: HarRun[] = [];
  /** Ids can be used twice, so a follow-up request belongs to the latest run that has them. */
  readonly #latestByIds = new Map<string, HarRun>();

  add(entry: HarEntry): void {
    const isFollowUp = entry.action === "attach" || entry.action === "stop";
    if (!isFollowUp && !asksForRun(entry) && !holdsEvents(entry)) return;
    const ids = idsOf(entry);
    const latest = this.#latestByIds.get(ids);
    if (entry.action === "stop") {
      if (latest) latest.wasStopped = true;
    } else if (entry.action === "attach") {
      (latest ?? this.#begin(ids, undefined)).attaches.push(entry);
    } else if (latest?.start && isResentAfterRedirect(latest.start, entry)) latest.start = entry;
    else this.#begin(ids, entry);
  }

  #begin(ids: string, start: HarEntry | undefined): HarRun {
    const run: HarRun = { start, attaches: [], wasStopped: false };
    this.all.push(run);
    this.#latestByIds.set(ids, run);
    return run;
  }
}

function idsOf({ request }: HarEntry): string {
  return `${member(request, "threadId")?.text.trim()} ${member(request, "runId")?.text.trim()}`;
}

function isResentAfterRedirect(earlier: HarEntry, later: HarEntry): boolean {
  const isRedirect = earlier.status === 307 || earlier.status === 308;
  return isRedirect && earlier.request.text === later.request.text;
}

/** An id alone may be feedback on an answer, and `messages` alone another chat API. */
function asksForRun({ request }: HarEntry): boolean {
  const { id, messages } = requestKeys(request);
  return id && messages;
}

function holdsEvents({ body = "", contentType, messages, responseLine }: HarEntry): boolean {
  const frames = messages.map(({ data }) => data);
  if (isEventStream(contentType) || /^(?:data|id):/.test(body)) {
    const reader = createSseReader({ frame: (data) => frames.push(data) });
    reader.push(body.slice(0, HEAD_LENGTH));
    reader.end();
  }
  return frames.some((text) => isAgUiEvent({ text, line: responseLine }));
}
