import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { createSplitter } from "./ragged.ts";
import type { Reply } from "./reply.ts";

export interface Pace {
  speed: number;
  ragged: boolean;
}

/** Keeps the pieces of a frame in separate packets. */
const PIECE_GAP_MS = 2;
/** A client discards what it has not read when the connection breaks, so it gets time to read. */
const CUT_GAP_MS = 100;
/** A longer timer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Writes each part when it is due, and stops when the client goes. */
export async function sendReply(response: ServerResponse, reply: Reply, pace: Pace): Promise<void> {
  const start = performance.now();
  const gone = new AbortController();
  const { signal } = gone;
  response.once("close", () => gone.abort());
  const split = pace.ragged ? createSplitter() : (bytes: Buffer) => [bytes];

  async function until(at: number, atLeast: number): Promise<void> {
    const ms = Math.max(start + at / pace.speed - performance.now(), atLeast);
    if (ms > 0) await sleep(Math.min(ms, LONGEST_TIMER_MS), undefined, { signal });
  }

  // The head leaves with the first part, as it does from behind a gateway that buffers.
  response.writeHead(reply.status, {
    "Content-Type": reply.contentType,
    "Cache-Control": "no-cache, no-transform",
    "X-Accel-Buffering": "no",
  });
  try {
    for (const { at, text } of reply.parts) {
      for (const [index, piece] of split(Buffer.from(text)).entries()) {
        await until(at, index === 0 ? 0 : PIECE_GAP_MS);
        if (!response.write(piece)) await once(response, "drain", { signal });
      }
    }
    if (reply.cutAt === undefined) response.end();
    else {
      await until(reply.cutAt, CUT_GAP_MS);
      response.destroy();
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
