// Each user has a share of the run store, so that no user can push out another's data.
import type { Owner, RunStore } from "./store.ts";

/** The store as one user writes to it. Both keys are opaque, and hold no space or brace. */
export function storeFor(store: RunStore, userKey: string, tenantKey: string = userKey): RunStore {
  const owner: Owner = { userKey, tenantKey };
  // Each method is called on the store itself, which may be an instance of a team's own class.
  return {
    get: (key) => store.get(key),
    set: (key, value, ttlMs) => store.set(key, value, ttlMs, owner),
    swap: (key, expected, value, ttlMs) => store.swap(key, expected, value, ttlMs, owner),
    append: (key, batch, ttlMs) => store.append(key, batch, ttlMs, owner),
    read: (key, after) => store.read(key, after),
    ...(store.epoch && { epoch: store.epoch.bind(store) }),
  };
}
