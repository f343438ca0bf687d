import type { Wire } from "../http/sse-body.ts";
import { type Keeping, keysOf, RENEWALS, TICK_MS } from "./settings.ts";
import { BATCH_CHARACTERS, sleep } from "./store.ts";

/** Characters of one run that are kept. Past it the run still streams, and cannot be reattached. */
const LONGEST_RUN = 32 * 1024 * 1024;

export interface Recording {
  run: string;
  keptMs: number;
  /** Aborts when the first reader has gone. */
  firstReader: AbortSignal;
  stop(): void;
  onError(error: unknown): void;
}

function nextBatch(frames: string[]): string[] {
  let count = 0;
  for (let room = BATCH_CHARACTERS; room > 0 && count < frames.length; count++)
    room -= (frames[count] as string).length;
  return frames.slice(0, count);
}

/**
 * The owner's side of a run. Frames go to `wire` at once and to the store behind it, so a store that
 * is slow or down never holds an answer up.
 */
export function recordRun(
  wire: Wire,
  { store, graceMs, leaseMs }: Keeping,
  recording: Recording,
): Wire {
  const { firstReader, keptMs, stop } = recording;
  const keys = keysOf(recording.run);
  const unsaved: string[] = [];
  let saved = 0;
  let length = 0;
  let closedAt = Infinity;
  let renewedAt = 0;
  let readAt = Date.now();

  async function save(): Promise<void> {
    // A backlog gets one tick at a time, so that the lease and Stop are not kept waiting.
    const pauseAt = Date.now() + TICK_MS;
    for (let due = unsaved.length; due > 0 && Date.now() < pauseAt; ) {
      const frames = nextBatch(unsaved);
      await store.append(keys.frames, { first: saved + 1, frames }, keptMs);
      saved += frames.length;
      due -= frames.length;
      unsaved.splice(0, frames.length);
    }
  }

  async function renew(now: number): Promise<void> {
    if (now - renewedAt < Math.min(leaseMs, graceMs) / RENEWALS) return;
    if (length <= LONGEST_RUN) await store.set(keys.lease, "1", leaseMs);
    renewedAt = now;
    if (firstReader.aborted && (await store.get(keys.watched))) readAt = now;
  }

  async function obeyStop(): Promise<void> {
    if (closedAt === Infinity && (await store.get(keys.stop))) stop();
  }

  async function keep(): Promise<void> {
    let hasFailed = false;
    // Once the run is over, its last frames get one lease's time to reach the store.
    while (closedAt === Infinity || (unsaved.length > 0 && Date.now() < closedAt + leaseMs)) {
      await sleep(TICK_MS);
      const now = Date.now();
      if (!firstReader.aborted) readAt = now;
      for (const result of await Promise.allSettled([save(), renew(now), obeyStop()])) {
        if (result.status === "fulfilled" || hasFailed) continue;
        hasFailed = true;
        recording.onError(result.reason);
      }
      if (now - readAt > graceMs) stop();
    }
  }

  keep();
  return {
    write(json) {
      wire.write(json);
      length += json.length;
      if (length <= LONGEST_RUN) unsaved.push(json);
    },
    close() {
      closedAt = Date.now();
      wire.close();
    },
    ready: wire.ready,
  };
}
