import { ok } from "node:assert/strict";
import { HttpAgent, type Message } from "@ag-ui/client";
import type { AgUiEvent } from "@mi-wire/contract";
import { type StreamChunk, StreamProcessor } from "@tanstack/ai";
import { DefaultChatTransport, readUIMessageStream, type UIMessage, type UIMessageChunk } from "ai";
import { parseBody } from "../floor.ts";
import { AGENT_URL, exchange, fetchOf, type Reader } from "./readers.ts";
import { type Outcome, QUESTION, widgetDataOf } from "./workloads.ts";

/** The earlier messages, and then the new question. */
function conversation(earlierAnswers: string[]) {
  return [
    ...earlierAnswers.flatMap(exchange),
    { id: "question", role: "user" as const, content: QUESTION },
  ];
}

function outcome(texts: unknown[], payloads: unknown[], history: number, state?: unknown): Outcome {
  return { text: texts.join("\n\n"), widgetData: widgetDataOf(payloads), history, state };
}

const isQuestion = ({ id }: { id: string }): boolean => id === "question";

const httpAgent: Reader = ({ events, earlierAnswers, state }) => {
  const fetch = fetchOf(events);
  const initialMessages = conversation(earlierAnswers);
  return async () => {
    const agent = new HttpAgent({ url: AGENT_URL, threadId: "thread-1", fetch, initialMessages });
    const payloads: unknown[] = [];
    let seen: readonly Readonly<Message>[] = agent.messages;
    agent.subscribe({
      onCustomEvent: ({ event }) => void payloads.push(event.value),
      onMessagesChanged({ messages }) {
        seen = messages;
      },
    });
    await agent.runAgent({ runId: "run-0" });
    const history = seen.findLastIndex(isQuestion);
    const texts = seen.slice(history + 1).map(({ content }) => content);
    return outcome(texts, payloads, history, state && agent.state);
  };
};

/** The same turn in the AI SDK's own protocol, frame for frame. */
function toUiChunk(event: AgUiEvent): UIMessageChunk {
  switch (event.type) {
    case "RUN_STARTED":
      return { type: "start" };
    case "STEP_STARTED":
      return { type: "start-step" };
    case "STEP_FINISHED":
      return { type: "finish-step" };
    case "TEXT_MESSAGE_START":
      return { type: "text-start", id: event.messageId };
    case "TEXT_MESSAGE_CONTENT":
      return { type: "text-delta", id: event.messageId, delta: event.delta };
    case "TEXT_MESSAGE_END":
      return { type: "text-end", id: event.messageId };
    case "CUSTOM":
      return { type: `data-${event.name}`, data: event.value };
    case "RUN_FINISHED":
      return { type: "finish" };
    default:
      throw new Error(`The AI SDK has nothing like ${event.type}.`);
  }
}

const aiSdk: Reader = ({ events, earlierAnswers }) => {
  const transport = new DefaultChatTransport({
    api: AGENT_URL,
    fetch: fetchOf(events.map(toUiChunk)),
  });
  const messages = conversation(earlierAnswers).map(
    ({ id, role, content }): UIMessage => ({ id, role, parts: [{ type: "text", text: content }] }),
  );
  return async () => {
    const stream = await transport.sendMessages({
      trigger: "submit-message",
      chatId: "thread-1",
      messageId: undefined,
      abortSignal: undefined,
      messages,
    });
    let seen: UIMessage | undefined;
    for await (const message of readUIMessageStream({ stream, terminateOnError: true }))
      seen = message;
    ok(seen);
    const texts = seen.parts.flatMap((part) => (part.type === "text" ? [part.text] : []));
    const payloads = seen.parts.flatMap((part) => ("data" in part ? [part.data] : []));
    // The reader never sees the history: only the transport does.
    return outcome(texts, payloads, messages.findLastIndex(isQuestion));
  };
};

/** Its stream processor, fed by the floor's parser: it validates nothing, and builds no request. */
const tanStack: Reader = ({ events, earlierAnswers }) => {
  const fetch = fetchOf(events);
  const initialMessages = conversation(earlierAnswers).map(({ id, role, content }) => ({
    id,
    role,
    parts: [{ type: "text" as const, content }],
  }));
  return async () => {
    const payloads: unknown[] = [];
    let seen: ReturnType<StreamProcessor["getMessages"]> = [];
    const processor = new StreamProcessor({
      initialMessages,
      events: {
        onCustomEvent: (_name, value) => payloads.push(value),
        onMessagesChange(messages) {
          seen = messages;
        },
      },
    });
    await parseBody(await fetch(), (event) => processor.processChunk(event as StreamChunk));
    const history = seen.findLastIndex(isQuestion);
    const parts = seen.slice(history + 1).flatMap((message) => message.parts);
    const texts = parts.flatMap((part) => (part.type === "text" ? [part.content] : []));
    return outcome(texts, payloads, history);
  };
};

export const PEERS = [
  { name: "HttpAgent", reader: httpAgent, keepsState: true },
  { name: "AI SDK reader", reader: aiSdk, keepsState: false },
  { name: "TanStack AI", reader: tanStack, keepsState: false },
];
