import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadProduct, type Product } from "./product.ts";
import { describeSequence, runSequence } from "./sequence.ts";

const product = await loadProduct();

test("a slice of the simulation breaks no invariant", () => {
  const main = join(import.meta.dirname, "main.ts");
  const args = ["--conditions=@mi-wire/source", main, "--sequences=600"];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(stderr).toBe("");
  expect(stdout).toMatch(/^0 of 600 sequences failed\. The agent ran \d{3} actions\./);
});

test("a sequence replays exactly, whatever ran before it", async () => {
  const indexes = [0, 1, 2, 3, 4, 5, 6, 7];
  const traces = [];
  for (const index of indexes) traces.push(await describeSequence(product, { seed: 2, index }));
  for (const index of indexes.toReversed())
    expect(await describeSequence(product, { seed: 2, index })).toBe(traces[index]);
});

test("the simulation sees an action run twice on a store that drops writes", async () => {
  const withDroppedWrites: Product["createHandler"] = (options) => {
    const { store } = options;
    // A swap of a key that exists reports success, and writes nothing.
    const swap = async (key, expected, ...rest) =>
      expected !== undefined || store.swap(key, expected, ...rest);
    return product.createHandler({ ...options, store: { ...store, swap } });
  };
  const broken = { ...product, createHandler: withDroppedWrites };
  let found: string | undefined;
  for (let index = 0; index < 200 && !found; index++) {
    const { violations } = await runSequence(broken, { seed: 1, index });
    found = violations.get("acts-at-most-once");
  }
  expect(found).toMatch(/^PO-\d ran 2 times\.$/);
});
