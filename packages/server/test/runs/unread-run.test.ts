import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { memoryRunStore } from "../../src/index.ts";
import { recordRun } from "../../src/runs/record-run.ts";
import { storeFor } from "../../src/runs/share.ts";

const MI = 1024 * 1024;
const FRAME = "x".repeat(64 * 1024);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** An agent that writes a frame every millisecond, unless it is paused, with its tab closed. */
function flood({ store = memoryRunStore(), isDecision = false } = {}) {
  const run = { store, written: 0, isAbandoned: false, errors: [] };
  const abandonRun = () => {
    run.isAbandoned = true;
    recorder.close();
  };
  const recorder = recordRun(
    { store: storeFor(store, "ann", "acme"), graceMs: 15_000, leaseMs: 5000 },
    {
      runKey: "run",
      ttlMs: 600_000,
      disconnected: AbortSignal.abort(),
      stopRun() {},
      abandonRun: isDecision ? undefined : abandonRun,
      onError: (error) => run.errors.push(error.message),
    },
  );
  run.done = (async () => {
    while (!run.isAbandoned) {
      recorder.add(FRAME);
      run.written += FRAME.length;
      await recorder.ready();
      if (!run.isAbandoned) await new Promise((resolve) => setTimeout(resolve, 1));
    }
  })();
  return run;
}

async function savedCharacters(store) {
  let count = 0;
  while ((await store.read("frames:run", count)).length > 0) count++;
  return count * FRAME.length;
}

it("pauses a run that nobody reads, and lets it go when the grace period ends", async () => {
  const run = flood();
  await vi.advanceTimersByTimeAsync(14_000);
  expect(run).toMatchObject({ written: MI + FRAME.length, isAbandoned: false });
  await vi.advanceTimersByTimeAsync(2000);
  await run.done;
  expect(await savedCharacters(run.store)).toBe(MI + FRAME.length);
});

it("goes on as soon as a reader comes", async () => {
  const run = flood();
  await vi.advanceTimersByTimeAsync(5000);
  await run.store.set("watched:run", "1", 3000);
  await vi.advanceTimersByTimeAsync(500);
  expect(run.written).toBeGreaterThan(4 * MI);
});

it("does not outrun a store that takes no frames, although it has a reader", async () => {
  const store = { ...memoryRunStore(), append: () => Promise.reject(new Error("Down.")) };
  await store.set("watched:run", "1", 60_000);
  const run = flood({ store });
  await vi.advanceTimersByTimeAsync(5000);
  expect(run.written).toBe(MI + FRAME.length);
});

it("neither pauses nor abandons a decision's run, and keeps no more of it than of any run", async () => {
  const run = flood({ isDecision: true });
  await vi.advanceTimersByTimeAsync(16_000);
  expect(run.written).toBeGreaterThan(900 * MI);
  expect(await savedCharacters(run.store)).toBe(32 * MI);
});

it("stops saving a run that outgrows its user's share, says why, and can still be found", async () => {
  const run = flood({ store: memoryRunStore({ maxUserCharacters: MI }), isDecision: true });
  await vi.advanceTimersByTimeAsync(6000);
  expect(await savedCharacters(run.store)).toBeLessThan(MI);
  expect(run.errors).toEqual([expect.stringContaining("This user's share")]);
  expect(await run.store.get("lease:run")).toBe("0");
});
