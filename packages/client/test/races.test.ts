import { afterEach, expect, it, vi } from "vitest";
import { asks, finished, say, scripted, sse, started, streamed, turn } from "./support/wire.ts";

const half = (...more) =>
  streamed([sse(started, say("m", "Half").slice(0, 2), ...more)], { hang: true });
const statuses = (turns) => turns().map(({ status }) => status);

afterEach(() => vi.useRealTimers());

it("stays stopped when onIssue stops it", async () => {
  const { thread, turns } = scripted(
    [half({ type: "STEP_STARTED", stepName: "not_a_registered_step" })],
    {
      onIssue: () => thread.stop(),
    },
  );
  await thread.send("Q");
  await new Promise(setImmediate);
  expect(turns()).toMatchObject([{ status: "stopped", text: "Half", activeSteps: [] }]);
});

it("lets no listener come between a send and the turn that it stops", async () => {
  const { thread, turns, requests } = scripted([half(), turn]);
  thread.subscribe(() => requests.length < 9 && thread.retry());
  thread.send("Q1");
  await vi.waitFor(() => expect(turns()[0].text).toBe("Half"));
  await thread.send("Q2");
  expect([statuses(turns), requests.length]).toEqual([["stopped", "finished"], 2]);
});

it("can be approved from a listener", async () => {
  const { thread, turns, requests } = scripted([[started, asks({ id: "a" })], turn]);
  thread.subscribe(() => thread.approve("a"));
  await thread.send("Q");
  await vi.waitFor(() => expect(statuses(turns)).toEqual(["finished", "finished"]));
  expect(requests).toHaveLength(2);
});

it("calls a listener that subscribes again once for each change", () => {
  const { thread } = scripted([turn]);
  let calls = 0;
  function once() {
    const unsubscribe = thread.subscribe(() => {
      unsubscribe();
      if (++calls < 9) once();
    });
  }
  once();
  thread.send("Q");
  expect(calls).toBe(1);
});

it("releases a response that comes after a stop, and leaves no timer", async () => {
  vi.useFakeTimers();
  const cancel = vi.fn();
  const { thread } = scripted([new Response(new ReadableStream({ cancel })), turn]);
  thread.send("Q1");
  await thread.send("Q2");
  // The first run had no response yet, so its Stop follows a little later.
  await vi.advanceTimersByTimeAsync(500);

  expect([cancel.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
});

it.each([
  [429, "was refused", "cancelled"],
  [503, "may have been accepted", "resolved"],
])("retries an expired approval that got %i, and so %s, as %s", async (status, _, retried) => {
  vi.useFakeTimers({ now: new Date("2026-10-01T06:00:00Z"), toFake: ["Date"] });
  const { thread, requests } = scripted([
    [started, asks({ id: "a", expiresAt: "2026-10-01T07:00:00Z" })],
    new Response(null, { status }),
    [started, finished],
  ]);
  await thread.send("Q");
  await thread.approve("a");
  vi.setSystemTime(new Date("2026-10-01T08:00:00Z"));
  await thread.retry();
  expect(requests.slice(1).map(({ resume }) => resume[0].status)).toEqual(["resolved", retried]);
});
