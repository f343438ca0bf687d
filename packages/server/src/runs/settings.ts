import type { RunStore } from "./store.ts";

export interface KeepOptions {
  /** Where runs and approvals are kept. The default is in memory, which suits one replica. */
  store?: RunStore;
  /** How long a run goes on with nobody reading, for a client that opted in. The default is 15 s. */
  graceMs?: number;
  /** Readers of a run whose replica has died get RUN_ERROR within twice this. The default is 5 s. */
  leaseMs?: number;
  /** How long a run's frames are kept after its last. The default is 10 minutes. */
  retentionMs?: number;
  /** How long approvals, decisions and their runs are kept. The default is 24 hours. */
  approvalRetentionMs?: number;
}

export type Keeping = Required<KeepOptions>;

/** A run's keys. `run` is its thread's key, which is scoped to tenant and user, and a random id. */
export const keysOf = (run: string): Record<"frames" | "lease" | "watched" | "stop", string> => ({
  frames: `frames:${run}`,
  lease: `lease:${run}`,
  watched: `watched:${run}`,
  stop: `stop:${run}`,
});

/** How often frames are saved and looked for. It is also the longest that Stop takes to arrive. */
export const TICK_MS = 100;
/** Leases are renewed this many times within their length. */
export const RENEWALS = 5;

export const isTerminal = (json: string): boolean => /^\{"type":"RUN_(FINISHED|ERROR)"/.test(json);

/** For a failure that the store causes. Its message is ours, so it may go on the wire. */
export const storeFailure = (message: string): string =>
  JSON.stringify({ type: "RUN_ERROR", message, code: "upstream_unavailable" });
