// A MESSAGES_SNAPSHOT replaces the whole conversation on screen. An agent's may lack earlier turns,
// hold text that was withheld, or add documents in the user's role. So the relay never passes one
// on. It streams only what the snapshot adds to this run, as some agents answer in no other way.
import type { AgUiEvent, Message } from "@mi-wire/contract";
import { isAnswer, type RunModel, textOf, toolCallsOf } from "@mi-wire/stream";
import { findNumbers } from "@mi-wire/stream/numbers";
import type { AgentInput } from "../agent.ts";
import { sentencesOf } from "../outlet/sentences.ts";

const isUser = ({ role }: Message): boolean => role === "user";

/** Where the snapshot has the question. An agent may give it a new id, add to it or reword it. */
function questionIndex(snapshot: Message[], question: Message | undefined): number {
  const byId = snapshot.findLastIndex((message) => isUser(message) && message.id === question?.id);
  if (byId >= 0) return byId;
  const asked = textOf(question ?? {});
  return snapshot.findLastIndex((message) => isUser(message) && textOf(message).includes(asked));
}

/** The snapshot's messages that come after all that the request held. */
function messagesOfThisRun(snapshot: Message[], { messages, resume }: AgentInput): Message[] {
  const askedAt = messages.findLastIndex(isUser);
  const foundAt = questionIndex(snapshot, messages[askedAt]);
  // With no copy of the question, the snapshot may be from before it, and all of it history.
  const history = messages.slice(foundAt < 0 ? 0 : askedAt + 1);
  const ids = new Set(history.map(({ id }) => id));
  const texts = new Set(history.map(textOf).filter(Boolean));
  const rest = snapshot.slice((foundAt < 0 ? snapshot.findLastIndex(isUser) : foundAt) + 1);
  const lastKnown = rest.findLastIndex(
    (message) => ids.has(message.id) || texts.has(textOf(message)),
  );
  const added = rest.slice(lastKnown + 1);
  // The run that asked for the decision may have had text withheld, which the request then lacks.
  const isDecision = resume?.some(({ status }) => status === "resolved");
  return isDecision ? added.slice(-1) : added;
}

/** What a message says that the run has not said already, under this id or another. */
function newText(content: string, run: RunModel): string {
  const said = run.messages.all.filter(isAnswer).flatMap((message) => sentencesOf(textOf(message)));
  const known = new Set(said.map((sentence) => sentence.trim()));
  const sentences = sentencesOf(content);
  const firstNew = sentences.findIndex((sentence) => !known.has(sentence.trim()));
  // Later repeats stay, as a table needs its rules, unless they may have been withheld.
  const mayBeWithheld = (sentence: string): boolean =>
    known.has(sentence.trim()) && findNumbers(sentence).length > 0;
  const added = firstNew < 0 ? [] : sentences.slice(firstNew);
  return added.filter((sentence) => !mayBeWithheld(sentence)).join("");
}

function* textEvents(message: Message, run: RunModel): Generator<AgUiEvent> {
  if (!isAnswer(message) || run.isOpen("message", message.id)) return;
  const known = run.messages.find("text", message.id);
  // A snapshot may leave out that a subagent wrote the message.
  if (known && !isAnswer(known)) return;
  const content = textOf(message);
  const streamed = textOf(known ?? {});
  const goesOn = streamed !== "" && content.startsWith(streamed);
  const delta = goesOn ? content.slice(streamed.length) : newText(content, run);
  if (!delta.trim()) return;
  // What the user has read stays, so a rewritten message is added as another.
  const messageId = streamed && !goesOn ? `${message.id}:${run.messages.all.length}` : message.id;
  yield { type: "TEXT_MESSAGE_START", messageId, role: "assistant" };
  yield { type: "TEXT_MESSAGE_CONTENT", messageId, delta };
  yield { type: "TEXT_MESSAGE_END", messageId };
}

function* toolEvents(message: Message, run: RunModel): Generator<AgUiEvent> {
  const { toolCalls } = run.messages;
  for (const { id: toolCallId, function: call } of toolCallsOf(message)) {
    if (toolCalls.get(toolCallId)?.name === call.name || run.isOpen("tool call", toolCallId))
      continue;
    const { id: parentMessageId, subagentRunId } = message;
    const toolCallName = call.name;
    yield { type: "TOOL_CALL_START", toolCallId, toolCallName, parentMessageId, subagentRunId };
    yield { type: "TOOL_CALL_ARGS", toolCallId, delta: call.arguments };
    yield { type: "TOOL_CALL_END", toolCallId };
  }
  if (message.role === "tool" && toolCalls.get(message.toolCallId)?.hasResult === false) {
    const { id: messageId, toolCallId, content } = message;
    yield { type: "TOOL_CALL_RESULT", messageId, toolCallId, content };
  }
}

/** The events for what a snapshot adds to `run`. Apply each to `run` before taking the next. */
export function* eventsOfSnapshot(
  snapshot: Message[],
  input: AgentInput,
  run: RunModel,
): Generator<AgUiEvent> {
  const messages = messagesOfThisRun(snapshot, input);
  // What stands ahead of streamed text would reach the user after it, out of order.
  const lastStreamed = messages.findLastIndex(({ id }) => {
    const known = run.messages.find("text", id);
    return isAnswer(known) && Boolean(known?.content);
  });
  for (const message of messages.slice(Math.max(0, lastStreamed))) {
    yield* textEvents(message, run);
    yield* toolEvents(message, run);
  }
}
