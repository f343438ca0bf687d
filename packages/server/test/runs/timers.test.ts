// A file of its own, so that no other test's run is counted.
import { expect, it, onTestFinished, vi } from "vitest";
import { memoryRunStore } from "../../src/index.ts";
import { dropped, last, pausing, replicas, until } from "../support/replicas.ts";

it("leaves no timer behind, at the owner, the follower or the client", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const bff = replicas(memoryRunStore(), pausing().agent);
  const thread = bff.thread({ meddle: dropped });
  thread.send("Q");
  await until(() => expect(last(thread).text).toBe("Half. "));
  expect(vi.getTimerCount()).toBeGreaterThan(0);
  thread.stop();
  await until(() => expect(bff.calls[0].signal.aborted).toBe(true));
  await vi.advanceTimersByTimeAsync(500);
  expect(vi.getTimerCount()).toBe(0);
});
