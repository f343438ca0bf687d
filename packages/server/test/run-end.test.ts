import { afterEach, expect, it, vi } from "vitest";
import { emitter, relay } from "../src/index.ts";
import { handlerOf, post, served } from "./support/serve.ts";

afterEach(() => vi.useRealTimers());
const fakeTimers = () =>
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
const tick = () => new Promise((resolve) => setImmediate(resolve));

it("stops a query that is still running when a refusal ends the run", async () => {
  fakeTimers();
  let signal = null;
  const { turn, logged } = await served(
    emitter((run) => {
      signal = run.signal;
      const query = new Promise((_, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
      });
      return Promise.all([query, run.refuse("No.")]);
    }),
  );
  await tick();
  expect(turn.answer).toBe("refused");
  expect([signal.aborted, vi.getTimerCount(), logged]).toEqual([true, 0, []]);
});

it("still logs what the function throws after the run's end", async () => {
  const error = new Error("The audit log is down.");
  const { logged } = await served(
    emitter(async (run) => {
      await run.refuse("No.");
      throw error;
    }),
  );
  await tick();
  expect(logged).toEqual([{ kind: "error", runId: "r", error }]);
});

it("leaves no timer when the user stops a quiet AbstractAgent", async () => {
  fakeTimers();
  const quiet = { run: () => ({ subscribe: () => ({ unsubscribe() {} }) }) };
  const response = await handlerOf(relay({ agent: () => quiet }))(post());
  await response.body.cancel();
  await tick();
  expect(vi.getTimerCount()).toBe(0);
});

it.each([
  ["heartbeatMs", 0],
  ["heartbeatMs", Number.NaN],
  ["maxBodyBytes", Number.NaN],
  ["timeoutMs", -1],
])("refuses a %s of %s", (name, value) => {
  expect(() => handlerOf(emitter(tick), { [name]: value })).toThrow(`${name} must be above 0`);
});

it("keeps a reader when heartbeatMs is more than a timer can hold", async () => {
  fakeTimers();
  const response = await handlerOf(emitter(tick), { heartbeatMs: 2 ** 40 })(post());
  vi.advanceTimersByTime(1000);
  expect(await response.text()).toContain("RUN_FINISHED");
});

it("fails a run whose ending cannot be written as JSON", async () => {
  const interrupts = [{ id: "i", reason: "confirmation", metadata: { rows: 1n } }];
  const { turn, logged } = await served(async (_call, outlet) =>
    outlet.finish({ outcome: { type: "interrupt", interrupts } }),
  );
  expect([turn.status, turn.error.code]).toEqual(["failed", "internal"]);
  expect(logged[0].error.message).toMatch(/BigInt/);
});
