import * as fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import { createSilenceTimer } from "../src/index.ts";

afterEach(() => vi.useRealTimers());

it("fires when a timer set at the last reset would, or at most a tenth later", async () => {
  vi.useFakeTimers();
  const property = fc.property(fc.array(fc.nat(999)), (pauses) => {
    const onSilence = vi.fn();
    const timer = createSilenceTimer(1000, onSilence);
    for (const ms of pauses) {
      vi.advanceTimersByTime(ms);
      timer.reset();
    }
    vi.advanceTimersByTime(999);
    expect(onSilence).not.toHaveBeenCalled();
    vi.advanceTimersByTime(101);
    expect(onSilence).toHaveBeenCalledOnce();
    timer.stop();
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
