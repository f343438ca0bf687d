import { expect, it } from "vitest";
import { storeFor } from "../../src/runs/share.ts";

it("names the owner in each write to a team's own store", async () => {
  class OwnStore {
    #owners = [];
    set = (_key, _value, _ttlMs, owner) => this.#owners.push(owner);
    swap = (_key, _expected, _value, _ttlMs, owner) => this.#owners.push(owner);
    append = (_key, _batch, _ttlMs, owner) => this.#owners.push(owner);
    get() {
      return this.#owners;
    }
  }
  const store = storeFor(new OwnStore(), "ann", "acme");
  await store.set("k", "1", 1);
  await store.swap("k", "1", "2", 1);
  await store.append("log", { first: 1, frames: ["a"] }, 1);
  expect(await store.get("k")).toEqual(Array(3).fill({ userKey: "ann", tenantKey: "acme" }));
  expect(store.epoch).toBeUndefined();
});
