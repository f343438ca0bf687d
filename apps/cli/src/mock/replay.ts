import type { RunInput } from "@mi-wire/contract";
import { type CapturedPart, type CapturedResponse, frameText } from "@mi-wire/lint/internal";
import { parseObject } from "@mi-wire/stream";
import { readCapture } from "../read-capture.ts";
import { EVENT_STREAM, type Responder } from "./reply.ts";

/** The pace of a capture that has no times. */
const UNTIMED_GAP_MS = 30;

interface RecordedRun {
  status: number;
  contentType: string;
  /** Times count from the run's own request. */
  parts: (CapturedPart & { at: number })[];
}

/** Each request gets the capture's next run, and the first again after the last. */
export async function replayResponder(path: string): Promise<Responder> {
  const runs = (await readCapture(path)).flatMap(splitRuns);
  let served = 0;
  return (request) => {
    const run = runs[served++ % runs.length] as RecordedRun;
    const parts = run.parts.map((part) => ({ at: part.at, text: textWithIds(part, request) }));
    return { ...run, parts };
  };
}

function splitRuns({ parts, refusal }: CapturedResponse): RecordedRun[] {
  if (refusal) return [{ ...refusal, parts: [{ at: 0, text: refusal.body }] }];
  let run: RecordedRun = { ...EVENT_STREAM, parts: [] };
  const runs = [run];
  let hasStarted = false;
  let sentAt = 0;
  let now = 0;
  for (const part of parts) {
    const at = part.at ?? now + UNTIMED_GAP_MS;
    const startsRun = eventOf(part)?.type === "RUN_STARTED";
    if (startsRun && hasStarted) {
      run = { ...EVENT_STREAM, parts: [] };
      runs.push(run);
      // The capture's clock either restarts with each run, or goes on.
      sentAt = at >= now ? at : 0;
    }
    hasStarted ||= startsRun;
    now = at;
    run.parts.push({ ...part, at: at - sentAt });
  }
  return runs;
}

function eventOf({ data }: CapturedPart): Record<string, unknown> | undefined {
  return data === undefined ? undefined : parseObject(data);
}

function textWithIds(part: CapturedPart, { threadId, runId }: RunInput): string {
  const event = eventOf(part);
  if (event?.type !== "RUN_STARTED" && event?.type !== "RUN_FINISHED") return part.text;
  return frameText(JSON.stringify({ ...event, threadId, runId }), part.isCut);
}
