import type { RunInput } from "@mi-wire/contract";
import {
  type CapturedFrame,
  parseObject,
  type ResponseFault,
  readCapture,
} from "../read-capture.ts";
import { EVENT_STREAM, type Reply, type Responder, sseFrame } from "./reply.ts";

/** The pace of a capture that has no times. */
const UNTIMED_GAP_MS = 30;

interface Run {
  frames: (CapturedFrame & { at: number; hasIds: boolean })[];
  fault?: ResponseFault;
}

/** Each request gets the capture's next run, and the first again after the last. */
export async function replayResponder(path: string): Promise<Responder> {
  const runs = await readRuns(path);
  let served = 0;
  return (request) => toReply(runs[served++ % runs.length] as Run, request);
}

async function readRuns(path: string): Promise<Run[]> {
  const runs: Run[] = [];
  await readCapture(path, () => {
    let run: Run = { frames: [] };
    let hasStarted = false;
    let sentAt = 0;
    let now = 0;
    return {
      frame(frame) {
        const type = parseObject(frame.data)?.type;
        const at = frame.at ?? now + UNTIMED_GAP_MS;
        if (type === "RUN_STARTED" && hasStarted) {
          runs.push(run);
          run = { frames: [] };
          // The capture's clock either restarts with each run, or goes on.
          sentAt = at >= now ? at : 0;
        }
        hasStarted ||= type === "RUN_STARTED";
        now = at;
        const hasIds = type === "RUN_STARTED" || type === "RUN_FINISHED";
        run.frames.push({ ...frame, at: at - sentAt, hasIds });
      },
      fault(fault) {
        run.fault = fault;
      },
      end: () => runs.push(run),
    };
  });
  return runs;
}

function toReply({ frames, fault }: Run, { threadId, runId }: RunInput): Reply {
  // The reader keeps only an excerpt of a body that is no stream, and it goes out as text.
  if (fault?.kind === "http-error") {
    return {
      status: fault.status,
      contentType: "text/plain",
      parts: [{ at: 0, text: fault.body }],
    };
  }
  if (fault?.kind === "html-body") {
    const text = "<!doctype html><title>The capture holds a page here, and no stream</title>";
    return { status: fault.status ?? 200, contentType: "text/html", parts: [{ at: 0, text }] };
  }
  const parts = frames.map(({ at, data, hasIds, unterminated }) => {
    const text = sseFrame(
      hasIds ? JSON.stringify({ ...parseObject(data), threadId, runId }) : data,
    );
    return { at, text: unterminated ? text.slice(0, -"\n\n".length) : text };
  });
  if (fault?.kind !== "wrong-content-type") return { ...EVENT_STREAM, parts };
  return { status: 200, contentType: "text/plain", parts };
}
