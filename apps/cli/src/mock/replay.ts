import type { RunInput } from "@mi-wire/contract";
import type { CapturedResponse } from "@mi-wire/lint";
import { parseObject, sseFrame } from "@mi-wire/stream";
import { readCapture } from "../read-capture.ts";
import { EVENT_STREAM, type Reply, type Responder } from "./reply.ts";

/** The pace of a capture that has no times. */
const UNTIMED_GAP_MS = 30;

/** Each request gets the capture's next run, and the first again after the last. */
export async function replayResponder(path: string): Promise<Responder> {
  const runs = (await readCapture(path)).flatMap(splitRuns);
  let served = 0;
  return (request) => {
    const run = runs[served++ % runs.length] as Reply;
    const parts = run.parts.map(({ at, text }) => ({ at, text: withIds(text, request) }));
    return { ...run, parts };
  };
}

function splitRuns({ parts, refusal }: CapturedResponse): Reply[] {
  if (refusal) return [{ ...refusal, parts: [{ at: 0, text: refusal.body }] }];
  let run: Reply = { ...EVENT_STREAM, parts: [] };
  const runs = [run];
  let hasStarted = false;
  let sentAt = 0;
  let now = 0;
  for (const { text, at = now + UNTIMED_GAP_MS } of parts) {
    const starts = eventOf(text)?.type === "RUN_STARTED";
    if (starts && hasStarted) {
      run = { ...EVENT_STREAM, parts: [] };
      runs.push(run);
      // The capture's clock either restarts with each run, or goes on.
      sentAt = at >= now ? at : 0;
    }
    hasStarted ||= starts;
    now = at;
    run.parts.push({ at: at - sentAt, text });
  }
  return runs;
}

function eventOf(frame: string): Record<string, unknown> | undefined {
  return frame.startsWith("data: ") ? parseObject(frame.replace(/^data: /gm, "")) : undefined;
}

function withIds(frame: string, { threadId, runId }: RunInput): string {
  const event = eventOf(frame);
  if (event?.type !== "RUN_STARTED" && event?.type !== "RUN_FINISHED") return frame;
  return sseFrame(
    JSON.stringify({ ...event, threadId, runId }),
    frame.endsWith("\n") ? "\n\n" : "",
  );
}
