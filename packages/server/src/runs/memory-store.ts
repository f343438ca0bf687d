import { BATCHES_PER_READ, type Batch, lastIdOf, type RunStore } from "./store.ts";

interface Entry {
  value: string | Batch[];
  size: number;
  expiresAt: number;
}

/** What an entry or a frame costs beside its text, counted in characters. */
const OVERHEAD = 64;
const SWEEP_MS = 10_000;

/** The default store, for one replica. When it is full, what would expire soonest goes first. */
export function memoryRunStore({
  maxCharacters = 64 * 1024 * 1024,
}: {
  maxCharacters?: number;
} = {}): RunStore {
  const entries = new Map<string, Entry>();
  let total = 0;
  let sweptAt = Date.now();

  function remove(key: string): void {
    total -= entries.get(key)?.size ?? 0;
    entries.delete(key);
  }

  function find(key: string): Entry | undefined {
    const entry = entries.get(key);
    return entry && entry.expiresAt > Date.now() ? entry : undefined;
  }

  function sweep(now: number): void {
    sweptAt = now;
    for (const [key, { expiresAt }] of entries) if (expiresAt <= now) remove(key);
    if (total <= maxCharacters * 0.9) return;
    // Free a fifth of the store, so that the next writes need not sort it again.
    for (const [key] of [...entries].sort(([, a], [, b]) => a.expiresAt - b.expiresAt)) {
      if (total <= maxCharacters * 0.8) break;
      remove(key);
    }
  }

  function put(key: string, value: Entry["value"], size: number, ttlMs: number): void {
    const now = Date.now();
    total += size - (entries.get(key)?.size ?? 0);
    entries.set(key, { value, size, expiresAt: now + ttlMs });
    if (total > maxCharacters || now - sweptAt > SWEEP_MS) sweep(now);
  }

  const get = (key: string): string | undefined => find(key)?.value as string | undefined;
  const set = (key: string, value: string, ttlMs: number): void =>
    put(key, value, key.length + value.length + OVERHEAD, ttlMs);

  return {
    get: async (key) => get(key),
    set: async (key, value, ttlMs) => set(key, value, ttlMs),
    async swap(key, expected, value, ttlMs) {
      if (get(key) !== expected) return false;
      set(key, value, ttlMs);
      return true;
    },
    async append(key, batch, ttlMs) {
      const { value = [], size = key.length + OVERHEAD } = find(key) ?? {};
      const log = value as Batch[];
      const latest = log.at(-1);
      if (latest && lastIdOf(latest) >= lastIdOf(batch)) return;
      log.push(batch);
      put(
        key,
        log,
        batch.frames.reduce((sum, frame) => sum + frame.length + OVERHEAD, size),
        ttlMs,
      );
    },
    async read(key, after) {
      const log = (find(key)?.value ?? []) as Batch[];
      const from = log.findLastIndex((batch) => lastIdOf(batch) <= after) + 1;
      return log.slice(from, from + BATCHES_PER_READ);
    },
  };
}
