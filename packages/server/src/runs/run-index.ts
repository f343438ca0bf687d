// Finds a run by the `runId` that the browser chose, on any replica.
import type { Admission } from "./approvals/admit-resume.ts";
import { framesKey, leaseKey, runIdKey } from "./keys.ts";
import type { RunStoreSettings } from "./settings.ts";
import { decodeRecord, encodeRecord, type RunStore } from "./store.ts";

interface RunReference {
  threadKey: string;
  runId: string;
}

async function readRunKey(
  store: RunStore,
  { threadKey, runId }: RunReference,
): Promise<string | undefined> {
  return decodeRecord<{ run: string }>(await store.get(runIdKey(threadKey, runId)))?.run;
}

/**
 * Ties a `runId` to a run, and returns the key of the run that it is then tied to. An ordinary run
 * yields to an earlier one with the same `runId`. A decision's run does not, as it is on record.
 */
export async function registerRun(
  { store, leaseMs, timeoutMs, retentionMs }: RunStoreSettings & { timeoutMs: number },
  reference: RunReference,
  runKey: string,
  kind: Admission["kind"],
): Promise<string | undefined> {
  // Until a new run's first frames are saved, only its lease shows `findRun` that it exists.
  if (kind !== "repeat") await store.set(leaseKey(runKey), "1", leaseMs);
  const key = runIdKey(reference.threadKey, reference.runId);
  const record = encodeRecord({ run: runKey });
  // Long enough for the longest run, so the record usually outlives the run's frames.
  const ttlMs = timeoutMs + retentionMs;
  if (kind !== "ordinary") await store.set(key, record, ttlMs);
  else if (!(await store.swap(key, undefined, record, ttlMs))) return readRunKey(store, reference);
  return runKey;
}

/** The key of a run that is still going, or whose frames are still kept. */
export async function findRun(
  store: RunStore,
  reference: RunReference,
): Promise<string | undefined> {
  const runKey = await readRunKey(store, reference);
  if (runKey === undefined) return undefined;
  // The lease is read first, because its owner gives it up only after saving the frames.
  if (await store.get(leaseKey(runKey))) return runKey;
  const batches = await store.read(framesKey(runKey), 0);
  return batches.length > 0 ? runKey : undefined;
}
