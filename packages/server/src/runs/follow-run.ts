import type { Wire } from "../http/sse-body.ts";
import type { RunIds } from "../wire.ts";
import { isTerminal, type Keeping, keysOf, RENEWALS, storeFailure, TICK_MS } from "./settings.ts";
import { sleep } from "./store.ts";

export interface Following {
  run: string;
  /** The id of the last frame that the reader has. */
  after: number;
  /** The reader's own ids, which differ from the run's when it repeats a decision. */
  ids: RunIds;
  gone: AbortSignal;
  onError(error: unknown): void;
}

const LOST = storeFailure(
  "The run was lost: its server stopped, or its frames are no longer kept.",
);

/** A reader's side of a run, on any replica. It always ends in a terminal event. */
export async function followRun(
  wire: Wire,
  { store, graceMs, leaseMs }: Keeping,
  following: Following,
): Promise<void> {
  const { ids, gone } = following;
  const keys = keysOf(following.run);
  let { after } = following;
  let aliveAt = Date.now();
  let renewedAt = 0;

  function end(terminal: string): true {
    wire.write(terminal);
    return true;
  }

  const withOwnIds = (json: string): string =>
    /^\{"type":"RUN_(STARTED|FINISHED)"/.test(json)
      ? JSON.stringify({ ...JSON.parse(json), ...ids })
      : json;

  /** Passes on what is there, and says whether that ended the run. */
  async function catchUp(): Promise<boolean> {
    for (const { first, frames } of await store.read(keys.frames, after)) {
      if (first > after + 1) return end(LOST);
      for (const json of frames.slice(after + 1 - first)) {
        if (isTerminal(json)) return end(withOwnIds(json));
        wire.write(withOwnIds(json));
        after++;
      }
      await wire.ready();
      aliveAt = Date.now();
    }
    return false;
  }

  async function renew(now: number): Promise<void> {
    const interval = Math.min(leaseMs, graceMs) / RENEWALS;
    if (now - renewedAt < interval) return;
    const [lease] = await Promise.all([
      store.get(keys.lease),
      store.set(keys.watched, "1", 3 * Math.max(interval, TICK_MS)),
    ]);
    renewedAt = now;
    if (lease) aliveAt = now;
  }

  while (!gone.aborted) {
    const before = after;
    let failure: unknown;
    try {
      if (await catchUp()) break;
      await renew(Date.now());
    } catch (error) {
      // A store that is restarting gets as long as an owner that is slow to renew its lease.
      failure = error;
    }
    if (Date.now() - aliveAt > leaseMs * 0.8) {
      if (failure) following.onError(failure);
      end(LOST);
      break;
    }
    if (after === before) await sleep(TICK_MS);
  }
  wire.close();
}
