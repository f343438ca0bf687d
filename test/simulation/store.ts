// The run store that both replicas share: the real memory store, behind the faults of a remote one.
import type { RunStore } from "../../packages/server/src/index.ts";
import type { Facts } from "./facts.ts";
import { Fault } from "./fault.ts";
import type { Product } from "./product.ts";
import { sleep } from "./virtual-time.ts";

export const STORE_FAULTS = [
  "is down",
  "refuses writes",
  "applies writes and reports failure",
  "reports failure and applies writes late",
] as const;

export interface FaultyStore {
  store: RunStore;
  /** A single fault hits a `swap`, as the other calls are mostly polls. */
  fault: Fault<(typeof STORE_FAULTS)[number]>;
  /** Crashes, and comes back under a new epoch with a snapshot from this long ago. */
  restoreSnapshot(ageMs: number): void;
}

interface Write {
  at: number;
  key: string;
  expiresAt: number;
  repeat(target: RunStore, ttlMs: number): unknown;
}

export function createFaultyStore(product: Product, facts: Facts): FaultyStore {
  const { random } = facts;
  const fault: FaultyStore["fault"] = new Fault();
  const isSlow = random.oneIn(3);
  let memory = product.memoryRunStore();
  let writes: Write[] = [];
  let epoch = 1;

  function failure(): Error {
    facts.storeFailedAt = Date.now();
    return new Error("The simulated store failed.");
  }

  const delay = (): Promise<void> | undefined =>
    isSlow && random.oneIn(4) ? sleep(random.pick([1, 10, 60])) : undefined;

  async function read<Result>(apply: () => Promise<Result>): Promise<Result> {
    await delay();
    if (fault.lasting === "is down") throw failure();
    return apply();
  }

  async function write<Result>(
    apply: () => Promise<Result>,
    kind = fault.lasting,
  ): Promise<Result> {
    await delay();
    if (!kind) {
      const result = await apply();
      await delay();
      return result;
    }
    if (kind === "applies writes and reports failure") await apply();
    if (kind === "reports failure and applies writes late")
      setTimeout(apply, random.pick([5, 150, 1200]));
    throw failure();
  }

  function remember(key: string, ttlMs: number, repeat: Write["repeat"]): void {
    const at = Date.now();
    writes.push({ at, key, expiresAt: at + ttlMs, repeat });
  }

  const store: RunStore = {
    epoch: () => read(async () => `epoch ${epoch}`),
    get: (key) => read(() => memory.get(key)),
    read: (key, after) => read(() => memory.read(key, after)),
    set: (key, value, ttlMs, owner) =>
      write(() => {
        remember(key, ttlMs, (target, ttlLeft) => target.set(key, value, ttlLeft, owner));
        return memory.set(key, value, ttlMs, owner);
      }),
    append: (key, batch, ttlMs, owner) =>
      write(() => {
        remember(key, ttlMs, (target, ttlLeft) => target.append(key, batch, ttlLeft, owner));
        return memory.append(key, batch, ttlMs, owner);
      }),
    swap(key, expected, value, ttlMs, owner) {
      const kind = fault.next();
      if (kind) facts.note?.(`store    ${kind}: swap of ${key.split(":")[0]}`);
      return write(async () => {
        const isSwapped = await memory.swap(key, expected, value, ttlMs, owner);
        if (isSwapped)
          remember(key, ttlMs, (target, ttlLeft) => target.set(key, value, ttlLeft, owner));
        return isSwapped;
      }, kind);
    },
  };

  function restoreSnapshot(ageMs: number): void {
    const now = Date.now();
    writes = writes.filter(({ at }) => at <= now - ageMs);
    const expiries = new Map(writes.map(({ key, expiresAt }) => [key, expiresAt]));
    memory = product.memoryRunStore();
    for (const { key, repeat } of writes) {
      const ttlLeft = expiries.get(key) - now;
      if (ttlLeft > 0) repeat(memory, ttlLeft);
    }
    epoch++;
    facts.recordLostAt = now;
  }

  return { store, fault, restoreSnapshot };
}
