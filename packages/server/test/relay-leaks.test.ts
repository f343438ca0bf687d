import { createThread } from "@mi-wire/client";
import { describe, expect, it } from "vitest";
import {
  custom,
  data,
  finished,
  say,
  spec,
  sse,
  started,
  streamed,
} from "../../client/test/support/wire.ts";
import { relay } from "../src/index.ts";
import { ask, handlerOf, served } from "./support/serve.ts";

const tools = [{ name: "open_page", description: "Opens a page.", parameters: {} }];
const relayed = (events, fields, expose) =>
  served(
    relay({
      url: "http://127.0.0.1/agent",
      expose,
      fetch: async () => streamed([sse(started, ...events, finished)]),
    }),
    { body: { ...ask, tools, ...fields }, allow: { tools }, behindBff: true },
  );
const snapshot = (...messages) => ({ type: "MESSAGES_SNAPSHOT", messages });

// Some models number their calls from zero in each reply.
const toolCallId = "call_0";
const call = (toolCallName, delta) => [
  { type: "TOOL_CALL_START", toolCallId, toolCallName },
  { type: "TOOL_CALL_ARGS", toolCallId, delta },
  { type: "TOOL_CALL_END", toolCallId },
];
const saved = (name, content) => [
  {
    id: `call-${name}`,
    role: "assistant",
    toolCalls: [{ id: toolCallId, type: "function", function: { name, arguments: "{}" } }],
  },
  { id: `result-${name}`, role: "tool", toolCallId, content },
];

it.each([
  ["events", [...call("open_page", '"public"'), ...call("sql", '"private"')]],
  ["a snapshot", [snapshot(...saved("open_page", "public"), ...saved("sql", "private"))]],
])("hides a backend call that takes a frontend call's id, in %s", async (_, events) => {
  const { wire } = await relayed(events);
  expect(wire).toContain("public");
  expect(wire).not.toContain("private");
});

it("holds a snapshot's new text under an earlier message's id", async () => {
  const earlier = { id: "m", role: "assistant", content: "Hello." };
  const { wire } = await relayed(
    [
      custom("mi.intent", { intent: "data_question" }),
      snapshot(...ask.messages, { ...earlier, content: "Looking. Spend rose 37%." }),
    ],
    { messages: [earlier, ...ask.messages] },
  );
  expect(wire).toContain("Looking.");
  expect(wire).not.toContain("37%");
});

describe("messages in the user's role", () => {
  const user = (id, content) => ({ id, role: "user", content });
  const answer = { id: "m", role: "assistant", content: "Here." };
  const [question] = ask.messages;

  it.each([
    ["one that the agent added", [question, user("rag", "Documents: private"), answer]],
    ["one that it put first", [user("rag", "Documents: private"), question, answer]],
    [
      "an exchange that the browser lacks",
      [user("old", "private?"), { ...answer, id: "e" }, question, answer],
    ],
    ["a copy under a new id, with additions", [user("own", "private Top suppliers?"), answer]],
    ["a copy under a new id, reworded", [user("own", "Rank private vendors"), answer]],
  ])("shows the answer, and not %s", async (_, messages) => {
    const { turn, wire } = await relayed([snapshot(...messages)]);
    expect([turn.text, wire.includes("private")]).toEqual(["Here.", false]);
  });

  it("matches a repeated question with each of its copies", async () => {
    const earlier = { id: "e", role: "assistant", content: "Sure?" };
    const messages = [user("1", "Yes"), earlier, user("2", "Yes")];
    const copies = [user("x", "Yes, private"), earlier, user("y", "Yes, private"), answer];
    const { turn } = await relayed([snapshot(...copies)], { messages });
    expect(turn.text).toBe("Here.");
  });

  const said = (id, content) => ({ id, role: "assistant", content });
  const history = [user("1", "Top suppliers"), said("a1", "One.")];
  const live = user("2", "Top suppliers in Spain");

  it.each([
    [
      "a run that was retried",
      [...history, user("lost", live.content), said("x", "Let me"), live, answer],
    ],
    ["a window of one turn", [user("y", live.content), answer]],
    [
      "a store with more history",
      [user("w", live.content), said("x", "Stale."), user("y", live.content), answer],
    ],
    ["a note behind the question", [user("y", live.content), user("note", "private"), answer]],
  ])("keeps each answer under its question, with %s", async (_, messages) => {
    const { turn } = await relayed([snapshot(...messages)], { messages: [...history, live] });
    expect(turn.text).toBe("Here.");
  });

  it("takes no earlier answer for the new one, in a snapshot from before the question", async () => {
    const { turn } = await relayed([snapshot(user("w", "Top suppliers"), said("x", "One."))], {
      messages: [...history, live],
    });
    expect(turn.text).toBe("");
  });
});

describe("what the user has seen stays", () => {
  const said = (id, content) => ({ id, role: "assistant", content });
  const after = (...messages) => snapshot(...ask.messages, ...messages);

  it.each([
    ["lacks it", after(), "North leads."],
    ["is empty", snapshot(), "North leads."],
    ["repeats it", after(said("m", "North leads.")), "North leads."],
    ["has it under another id", after(said("own", "North leads.")), "North leads."],
    ["splits it", after(said("a", "North"), said("b", "leads.")), "North leads."],
    ["empties it", after(said("m", "")), "North leads."],
    ["goes on from it", after(said("m", "North leads. By far.")), "North leads. By far."],
    ["rewrites it", after(said("m", "South leads.")), "North leads."],
    [
      "adds a message",
      after(said("m", "North leads."), said("n", "More?")),
      "North leads.\n\nMore?",
    ],
    [
      "has a message ahead of it",
      after(said("n", "Hello."), said("m", "North leads.")),
      "North leads.\n\nHello.",
    ],
  ])("when a snapshot %s", async (_, event, text) => {
    const { turn, wire, errors } = await relayed([say("m", "North leads."), event, event]);
    expect([turn.status, turn.text, errors]).toEqual(["finished", text, []]);
    expect(wire).not.toContain("MESSAGES_SNAPSHOT");
  });

  it.each([
    ["under another id", "Up 12%. One moment."],
    ["behind new text", "Hello. Up 12%. One moment."],
  ])("and a withheld sentence does not come back %s", async (_, content) => {
    const intent = custom("mi.intent", { intent: "data_question" });
    const early = say("m", "Up 12%. One moment.");
    const { wire } = await relayed([
      intent,
      spec("w"),
      early,
      data("w"),
      after(said("n", content)),
    ]);
    expect(wire).not.toContain("12%");
  });

  it("and a subagent's text does not come back under another id", async () => {
    const notes = {
      type: "TEXT_MESSAGE_CHUNK",
      messageId: "n",
      subagentRunId: "s",
      delta: "Notes.",
    };
    const { turn } = await relayed([notes, after(said("x", "Notes."), said("y", "North."))]);
    expect(turn.text).toBe("North.");
  });

  it("in earlier turns, when the agent keeps only the last four messages", async () => {
    async function fetch(_url, { body }) {
      const { runId, messages } = JSON.parse(body);
      const answer = said(runId, `About ${messages.at(-1).content}.`);
      const kept = snapshot(...[...messages, answer].slice(-4));
      return streamed([sse({ ...started, runId }, say(runId, answer.content), kept, finished)]);
    }
    const handler = handlerOf(relay({ url: "http://127.0.0.1/agent", fetch }));
    const thread = createThread({
      url: "https://app.example/copilot",
      fetch: (url, init) => handler(new Request(url, init)),
    });
    const questions = ["A", "B", "C", "D"];
    for (const question of questions) await thread.send(question);
    expect(thread.getSnapshot().turns.map(({ text }) => text)).toEqual(
      questions.map((question) => `About ${question}.`),
    );
  });
});

describe("a snapshot in a run that goes on from an earlier one", () => {
  const said = (id, content, toolCalls) => ({ id, role: "assistant", content, toolCalls });
  const [question] = ask.messages;
  const withheld = said("old", "This saves 4.2 million.");
  const cancelled = { resume: [{ interruptId: "i", status: "cancelled" }] };

  it.each([
    ["streamed", [say("m", "Done.")]],
    ["in a later snapshot", [snapshot(question, withheld, said("m", "Done."))]],
  ])("is history when it opens the run, and the answer is %s", async (_, answer) => {
    const opening = snapshot(question, withheld);
    expect((await relayed([opening, ...answer], cancelled)).turn.text).toBe("Done.");
  });

  it("keeps a line that two of its messages share", async () => {
    const [first, second] = ["A:\n- 3 late orders", "B:\n- 3 late orders\n- no disputes"];
    const { turn } = await relayed([snapshot(question, said("a", first), said("b", second))]);
    expect(turn.text).toBe(`${first}\n\n${second}`);
  });

  it("adds every new message, and not the rest of one that was partly withheld", async () => {
    const messages = [question, said("a", "Expedite it?")];
    const stored = [question, said("own", "This saves 4.2 million. Expedite it?")];
    const added = [said("b", "It failed."), said("c", "Anything else?")];
    const { turn } = await relayed([snapshot(...stored, ...added)], { ...cancelled, messages });
    expect(turn.text).toBe("It failed.\n\nAnything else?");
  });

  it("does not send again a frontend call that the request answers", async () => {
    const calls = [{ id: "c1", type: "function", function: { name: "open_page", arguments: "" } }];
    const result = { id: "r1", role: "tool", toolCallId: "c1", content: "ok" };
    const messages = [question, said("a", undefined, calls), result];
    const stored = [question, said("own", undefined, calls), said("b", "Opened.")];
    const { wire, turn } = await relayed([snapshot(...stored)], { messages });
    expect([turn.text, wire.includes("TOOL_CALL")]).toEqual(["Opened.", false]);
  });

  it("does not replay the last answer to a question that is asked again", async () => {
    const messages = [question, said("a", "Page one."), { ...question, id: "again" }];
    const before = snapshot({ ...question, id: "x" }, said("y", "Page one."));
    const { turn } = await relayed([say("m", "Page two."), before], { messages });
    expect(turn.text).toBe("Page two.");
  });
});
