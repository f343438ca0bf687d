import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createFold, foldEvents, restoreThread, saveThread } from "../src/index.ts";
import { finished, say, scripted, started, turn } from "./support/wire.ts";

const call = (toolCallId) => ({
  type: "TOOL_CALL_CHUNK",
  toolCallId,
  toolCallName: "sql",
  parentMessageId: "p",
  delta: "{}",
});
const result = (toolCallId) => ({
  type: "TOOL_CALL_RESULT",
  messageId: `result-${toolCallId}`,
  toolCallId,
  content: "1",
});
const snapshot = (...contents) => ({
  type: "MESSAGES_SNAPSHOT",
  messages: contents.map((content, index) => ({
    id: `own-${index}`,
    role: content[0] === "Q" ? "user" : "assistant",
    content,
  })),
});

it("gives the same screens whenever they are read, and never changes one", async () => {
  const id = fc.constantFrom("a", "b", "p");
  const part = fc.oneof(
    fc
      .tuple(id, fc.constantFrom("", "x", "y"))
      .map(([messageId, delta]) => ({ type: "TEXT_MESSAGE_CHUNK", messageId, delta })),
    id.map(call),
    id.map(result),
  );
  const property = fc.property(fc.array(fc.tuple(part, fc.boolean())), (steps) => {
    const fold = createFold();
    const events = [started, ...steps.map(([event]) => event)];
    const seen = events.map((event, index) => {
      fold.event(event);
      return steps[index - 1]?.[1] && fold.screen;
    });
    for (const [index, screen] of seen.entries()) {
      if (!screen) continue;
      const [{ messages, text }] = screen.turns;
      const visible = messages.filter(({ role, content }) => role === "assistant" && content);
      expect(text).toBe(visible.map(({ content }) => content).join("\n\n"));
      expect(messages).toEqual(foldEvents(events.slice(0, index + 1)).turns[0].messages);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

it("sends each tool result straight after its call", async () => {
  const { thread, requests } = scripted([
    [started, call("a"), call("b"), ...say("m", "Wait."), result("a"), result("b"), finished],
    turn,
  ]);
  await thread.send("Q1");
  await thread.send("Q2");
  expect(requests[1].messages.slice(1, -1).map(({ id }) => id)).toEqual([
    "p",
    "result-a",
    "result-b",
    "m",
  ]);
});

it.each([
  ["lacks the live question", ["Q1", "Q2"], snapshot("Q1", "A1"), ["A1", ""]],
  [
    "has one question twice",
    ["Q", "Q", "Q3"],
    snapshot("Q", "A1", "Q", "A2", "Q3", "A3"),
    ["A1", "A2", "A3"],
  ],
])(
  "keeps answers in their turns when a snapshot with its own ids %s",
  async (_, questions, event, texts) => {
    const earlier = questions
      .slice(1)
      .map((_, index) => [started, ...say(`m${index}`, "Old"), finished]);
    const { thread, turns } = scripted([...earlier, [started, event, finished]]);
    for (const question of questions) await thread.send(question);
    expect(turns().map(({ text }) => text)).toEqual(texts);
  },
);

it("refuses a patch that leaves an activity no object, so that the thread restores", async () => {
  const activity = { messageId: "a", activityType: "plan" };
  const { thread, issues } = scripted([
    [
      started,
      { type: "ACTIVITY_SNAPSHOT", ...activity, content: {} },
      { type: "ACTIVITY_DELTA", ...activity, patch: [{ op: "replace", path: "", value: 1 }] },
      finished,
    ],
  ]);
  await thread.send("Q");
  expect(restoreThread(saveThread(thread)).screen).toEqual(thread.getSnapshot());
  expect(issues).toEqual(["patch-failed"]);
});

it("keeps the order of thousands of tokens in two messages that alternate", () => {
  const tokens = Array.from({ length: 5000 }, (_, index) => ({
    type: "TEXT_MESSAGE_CONTENT",
    messageId: index % 1500 < 1400 ? "a" : "b",
    delta: `${index} `,
  }));
  const starts = ["a", "b"].map((messageId) => ({ type: "TEXT_MESSAGE_START", messageId }));
  const said = (id) =>
    tokens.flatMap(({ messageId, delta }) => (messageId === id ? delta : [])).join("");
  expect(foldEvents([started, ...starts, ...tokens]).turns[0].text).toBe(
    `${said("a")}\n\n${said("b")}`,
  );
});
