import { textStream } from "../handler/text-stream.ts";
import type { Wire as EventWire } from "../wire.ts";

export type Wire = Omit<EventWire, "write"> & { write(json: string): void };

export const SSE_HEADERS = {
  "content-type": "text/event-stream; charset=utf-8",
  "cache-control": "no-cache, no-transform",
  "x-accel-buffering": "no",
};

/** Characters that may wait for a slow reader before the agent is asked to pause. */
const HIGH_WATER = 64 * 1024;
/** A reader that takes nothing for this many heartbeats has gone. */
const STALLED_BEATS = 6;
// Waiting on this costs a fraction of `queueMicrotask` in Node.
const SETTLED = Promise.resolve();

/** A response body, and the wire that feeds it. Frames written together leave as one chunk. */
export function createSseBody(
  heartbeatMs: number,
  gone: () => void,
  lastId: number,
): [ReadableStream<Uint8Array>, Wire] {
  let id = lastId;
  // A reader who comes back to a quiet run should still get the headers at once.
  let pending = lastId > 0 ? ": attached\n\n" : "";
  let state: "open" | "closing" | "over" = "open";
  let wanted = false;
  let scheduled = false;
  let isQuiet = false;
  let stalledTicks = 0;
  let behind: { promise: Promise<void>; resolve(): void } | undefined;

  // Two ticks to a beat, so that no silence is longer than one. A timer that overflows fires at once.
  const tickMs = Math.min(heartbeatMs / 2, 2 ** 30);
  const heartbeat = setInterval(() => {
    if (pending && ++stalledTicks > 2 * STALLED_BEATS) {
      sink.fail(new Error("The client stopped reading."));
      abandon();
    } else if (isQuiet && !pending) write(": ping\n\n");
    isQuiet = true;
  }, tickMs);

  function release(): void {
    pending = "";
    behind?.resolve();
    behind = undefined;
  }

  function abandon(): void {
    state = "over";
    clearInterval(heartbeat);
    release();
    gone();
  }

  function flush(): void {
    scheduled = false;
    if (state === "over" || !wanted) return;
    if (pending) {
      const text = pending;
      wanted = false;
      stalledTicks = 0;
      release();
      // A stream may pull again while it is written to.
      if (sink.write(text)) wanted = true;
    }
    if (state !== "closing") return;
    state = "over";
    clearInterval(heartbeat);
    sink.end();
  }

  function write(text: string): void {
    if (state === "over") return;
    pending += text;
    isQuiet = false;
    if (scheduled) return;
    scheduled = true;
    SETTLED.then(flush);
  }

  let [body, sink] = textStream({
    pull(into) {
      sink = into;
      wanted = true;
      flush();
    },
    cancel: abandon,
  });
  const wire: Wire = {
    write: (json) => write(`id: ${++id}\ndata: ${json}\n\n`),
    close() {
      if (state === "open") state = "closing";
      // The last frame may have left already, and its reader be waiting for more.
      write("");
    },
    ready() {
      if (pending.length < HIGH_WATER) return undefined;
      if (!behind) {
        let resolve = (): void => {};
        const promise = new Promise<void>((done) => {
          resolve = done;
        });
        behind = { promise, resolve };
      }
      return behind.promise;
    },
  };
  return [body, wire];
}
