import type { Finding } from "@mi-wire/lint";
import {
  type CapturedResponse,
  collectResponses,
  createCaptureReader,
  UnreadableError,
} from "@mi-wire/lint/internal";
import { LimitError } from "@mi-wire/stream";
import { type Draft, findingsIn, requestOf } from "../model/draft.ts";
import { createLane, type Lane } from "../model/lane.ts";
import { finalScreen, openingScreen, type Run } from "../model/run.ts";

export interface Analysis {
  findings: Finding[];
  lane: Lane;
  isTimed: boolean;
}

export function analyse(draft: Draft): Analysis {
  const responses = responsesIn(draft.capture);
  const last = responses.at(-1);
  if (last) last.request = requestOf(draft) ?? last.request;
  return {
    findings: findingsIn(draft),
    lane: createLane("Capture", onOneClock(responses)),
    isTimed: responses.some(({ parts }) => parts.some(({ at }) => at !== undefined)),
  };
}

function responsesIn(capture: string): CapturedResponse[] {
  const responses: CapturedResponse[] = [];
  const reader = createCaptureReader(collectResponses(responses));
  try {
    reader.push(capture);
    reader.end();
  } catch (error) {
    // The linter meets the same fault, and its finding names it.
    if (!(error instanceof UnreadableError || error instanceof LimitError)) throw error;
  }
  return responses;
}

/** A capture's clock may start again with each run. The simulator's only goes on. */
function onOneClock(responses: CapturedResponse[]): Run[] {
  const runs: Run[] = [];
  let offset = 0;
  let now = 0;
  for (const response of responses) {
    const sentAt = now;
    const parts = response.parts.map((part) => {
      if (part.at !== undefined) {
        if (offset + part.at < now) offset = now;
        now = offset + part.at;
      }
      return { ...part, at: now };
    });
    const earlier = runs.at(-1);
    const opening = openingScreen(response.request, earlier && finalScreen(earlier));
    runs.push({ ...response, sentAt, opening, parts, endsAt: now });
  }
  return runs;
}
