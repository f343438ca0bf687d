import { describe, expect, it } from "vitest";
import { memoryRunStore } from "../../src/index.ts";
import { until } from "../support/replicas.ts";
import { describeStores } from "../support/stores.ts";

const LONG = 600_000;

describeStores((newStore) => {
  it("keeps a value and a log for their lifetime, and no longer", async () => {
    const store = newStore();
    const batch = { first: 1, frames: ['"支出 📊"', '"a\\nb"'] };
    for (const [key, ttlMs] of [
      ["long", LONG],
      ["short", 20.5],
    ]) {
      await store.set(key, "支出", ttlMs);
      await store.swap(`${key} swapped`, undefined, "1", ttlMs);
      await store.append(`${key} log`, batch, ttlMs);
    }
    const held = (key) =>
      Promise.all([store.get(key), store.get(`${key} swapped`), store.read(`${key} log`, 0)]);
    await until(async () => expect(await held("short")).toEqual([undefined, undefined, []]));
    expect(await held("long")).toEqual(["支出", "1", [batch]]);
  });

  it("lets one of many racing swaps win", async () => {
    const store = newStore();
    for (const round of ["first", "second"]) {
      const expected = await store.get("k");
      const values = Array.from({ length: 20 }, (_, index) => `${round} ${index}`);
      const won = await Promise.all(values.map((value) => store.swap("k", expected, value, LONG)));
      expect(values.filter((_, index) => won[index])).toEqual([await store.get("k")]);
    }
  });

  it("takes a batch that comes again, alone or with more", async () => {
    const store = newStore();
    const short = { first: 1, frames: ["a", "b"] };
    const long = { first: 1, frames: ["a", "b", "c"] };
    for (const batch of [short, short, long, short]) await store.append("k", batch, LONG);
    const read = await Promise.all([0, 1, 2, 3].map((after) => store.read("k", after)));
    expect(read).toEqual([[short, long], [short, long], [long], []]);
  });

  it("reads a long log a part at a time", async () => {
    const store = newStore();
    const batches = Array.from({ length: 100 }, (_, index) => ({
      first: index + 1,
      frames: ["x"],
    }));
    for (const batch of batches) await store.append("k", batch, LONG);
    const read = await store.read("k", 0);
    expect(read.length).toBeLessThan(batches.length);
    for (let part = read; part.length > 0; read.push(...part))
      part = await store.read("k", read.length);
    expect(read).toEqual(batches);
  });
});

describe("a full memory store", () => {
  const text = "x".repeat(1000);

  it("stays within its size, and gives up the oldest finished frames", async () => {
    const store = memoryRunStore({ maxCharacters: 10_000 });
    await store.set("approval", text, 2 * LONG);
    const keys = Array.from({ length: 100 }, (_, index) => `run ${index}`);
    for (const key of keys) await store.append(key, { first: 1, frames: [text] }, LONG);
    const kept = (await Promise.all(keys.map((key) => store.read(key, 0)))).flat();
    expect(kept.length).toBeLessThan(10);
    expect(await store.read("run 99", 0)).toHaveLength(1);
    expect(await store.get("approval")).toBe(text);
  });

  it("bounds one log that keeps growing", async () => {
    const store = memoryRunStore({ maxCharacters: 10_000 });
    const append = (first) => store.append("k", { first, frames: [text] }, LONG);
    for (let first = 1; first <= 8; first++) await append(first);
    await expect(append(9)).rejects.toThrow("The run store is full");
    expect(await store.read("k", 7)).toEqual([{ first: 8, frames: [text] }]);
  });
});
