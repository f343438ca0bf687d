import { setTimeout as sleep } from "node:timers/promises";
import { LONGEST_TIMER_MS } from "@mi-wire/server/internal";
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

async function* piecesOf(reply: Reply, pace: Pace, signal: AbortSignal): AsyncGenerator<Buffer> {
  const start = performance.now();
  const split = pace.ragged ? createSplitter() : (bytes: Buffer) => [bytes];

  async function until(at: number, atLeast: number): Promise<void> {
    const ms = Math.max(start + at / pace.speed - performance.now(), atLeast);
    if (ms > 0) await sleep(Math.min(ms, LONGEST_TIMER_MS), undefined, { signal });
  }

  for (const { at, text } of reply.parts) {
    for (const [index, piece] of split(Buffer.from(text)).entries()) {
      await until(at, index === 0 ? 0 : PIECE_GAP_MS);
      yield piece;
    }
  }
  if (reply.cutAt === undefined) return;
  await until(reply.cutAt, CUT_GAP_MS);
  throw new Error("The scenario breaks the connection here.");
}

/** Gives each part when it is due, and stops when the client goes. */
export function pacedBody(reply: Reply, pace: Pace, signal: AbortSignal): ReadableStream {
  const pieces = piecesOf(reply, pace, signal);
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
}
