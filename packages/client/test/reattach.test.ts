import { afterEach, describe, expect, it, vi } from "vitest";
import { createThread } from "../src/index.ts";
import { finished, say, sse, started, streamed } from "./support/wire.ts";

const ANSWER = "Supplier A is not approved.";
const events = [started, ...say("m", "Supplier A is", " not", " approved."), finished];
const frames = events.map((event, index) => `id: ${index + 1}\n${sse(event)}`);
const ping = sse({ type: "ping" });

afterEach(() => vi.useRealTimers());

/** `first` is what the first connection carries, and `attach` gives what each later one does. */
async function ask(first, attach = (lastId) => frames.slice(lastId)) {
  vi.useFakeTimers();
  const lastIds = [];
  const thread = createThread({
    url: "/copilot",
    async fetch(_url, { headers }) {
      const isAttach = headers["mi-run"] === "attach";
      if (isAttach) lastIds.push(Number(headers["last-event-id"]));
      const response = streamed(isAttach ? attach(lastIds.at(-1), lastIds.length) : first);
      response.headers.set("mi-run", "resumable");
      return response;
    },
  });
  thread.send("Q");
  await vi.advanceTimersByTimeAsync(120_000);
  const [{ status, text }] = thread.getSnapshot().turns;
  return { status, text, lastIds };
}

it.each([
  ["a gateway's ping", [...frames.slice(0, 3), ping]],
  ["a ping with the id that comes next", [...frames.slice(0, 3), `id: 4\n${ping}`]],
  ["a ping with an id of its own", [...frames.slice(0, 3), `id: 90\n${ping}`]],
  ["a gateway's own event", [...frames.slice(0, 3), sse({ type: "RAW", event: "ping" })]],
  ["half of the next frame", [...frames.slice(0, 3), frames[3].slice(0, -5)]],
  ["a frame that is missing", [...frames.slice(0, 3), frames.slice(4).join("")]],
])("goes on from the last event, after %s", async (_, first) => {
  expect(await ask(first)).toEqual({ status: "finished", text: ANSWER, lastIds: [3] });
});

it("takes a newer event with the next id for no gap", async () => {
  const newer = events.toSpliced(2, 0, { type: "FUTURE" });
  const first = newer.map((event, index) => `id: ${index + 1}\n${sse(event)}`);
  expect(await ask(first)).toEqual({ status: "finished", text: ANSWER, lastIds: [] });
});

it("skips what it has, when the server starts again from the first frame", async () => {
  expect(await ask(frames.slice(0, 4), () => frames)).toMatchObject({
    status: "finished",
    text: ANSWER,
  });
});

describe.each([
  ["strips the ids", events.map((event) => sse(event))],
  ["numbers from 0", events.map((event, index) => `id: ${index}\n${sse(event)}`)],
  ["sends times as ids", events.map((event, index) => `id: ${1e12 + index}\n${sse(event)}`)],
  ["parts an id from its frame", frames.with(2, frames[2].replace("\n", "\n\n"))],
])("when a gateway %s", (_, changed) => {
  it("reads an unbroken stream", async () => {
    expect(await ask(changed)).toEqual({ status: "finished", text: ANSWER, lastIds: [] });
  });

  it("does not guess where to go on after a drop", async () => {
    const cut = { status: "incomplete", text: "Supplier A is", lastIds: [] };
    expect(await ask(changed.slice(0, 3))).toEqual(cut);
  });
});

it.each([
  ["cut", (lastId) => [": attached\n\n", frames[lastId].slice(0, -5)]],
  ["missing", (lastId) => frames.slice(lastId + 1)],
])("gives up on a frame that is %s every time", async (_, attach) => {
  expect(await ask(frames.slice(0, 3), attach)).toMatchObject({
    status: "incomplete",
    text: "Supplier A is",
  });
});

it("keeps reattaching to a quiet run for longer than reattachMs", async () => {
  const attach = (lastId, attempt) => (attempt < 35 ? [": ping\n\n"] : frames.slice(lastId));
  expect(await ask(frames.slice(0, 3), attach)).toMatchObject({ status: "finished", text: ANSWER });
});
