import type { AgUiEvent, Message } from "@mi-wire/contract";
import { applyPatch, type OnIssue } from "@mi-wire/stream";

type Assistant = Extract<Message, { role: "assistant" }>;
type ToolCall = NonNullable<Assistant["toolCalls"]>[number];

const callsOf = (message: Message): ToolCall[] => (message as Assistant).toolCalls ?? [];

/** AG-UI merges an event's metadata into the message or tool call that it builds. */
function merged<Item extends { metadata?: object }>(item: Item, { metadata }: AgUiEvent): Item {
  return metadata ? { ...item, metadata: { ...item.metadata, ...metadata } } : item;
}

/** Applies an event to one turn's messages. Returns the same list when it changes none. */
export function foldMessages(messages: Message[], event: AgUiEvent, onIssue: OnIssue): Message[] {
  /** Changes the latest message with this id and one of these roles, or else adds one. */
  function change(
    id: string,
    roles: string[],
    edit: (message: never) => object,
    fresh?: object,
  ): Message[] {
    const index = messages.findLastIndex(
      (message) => message.id === id && roles.includes(message.role),
    );
    const known = messages[index] ?? (fresh && { id, role: roles[0], ...fresh });
    if (!known) return messages;
    const message = edit(known as never) as Message;
    return index < 0 ? [...messages, message] : messages.with(index, message);
  }

  function changeCall(id: string, edit: (call: ToolCall) => ToolCall): Message[] {
    return messages.map((message) => {
      const calls = callsOf(message);
      const index = calls.findLastIndex((call) => call.id === id);
      return index < 0
        ? message
        : {
            ...message,
            toolCalls: calls.with(index, merged(edit(calls[index] as ToolCall), event)),
          };
    });
  }

  const { type } = event;
  switch (type) {
    case "TEXT_MESSAGE_START":
    case "REASONING_MESSAGE_START": {
      const { role = "assistant", name } = event as { role?: string; name?: string };
      const known = type[0] === "R" ? "reasoning" : textRole(role);
      return change(event.messageId, [known], (message) => merged(message, event), {
        content: "",
        ...(name && { name }),
      });
    }
    case "TEXT_MESSAGE_CONTENT":
    case "REASONING_MESSAGE_CONTENT":
    case "TEXT_MESSAGE_END":
    case "REASONING_MESSAGE_END": {
      const { delta = "" } = event as { delta?: string };
      if (!delta && !event.metadata) return messages;
      const roles = type[0] === "T" ? TEXT_ROLES : ["reasoning"];
      return change(
        event.messageId,
        roles,
        (message: Assistant) =>
          merged({ ...message, content: (message.content ?? "") + delta }, event),
        {},
      );
    }
    case "TOOL_CALL_START": {
      const { toolCallId: id, toolCallName: name, parentMessageId = id } = event;
      if (messages.some((message) => callsOf(message).some((call) => call.id === id)))
        return messages;
      const call = merged<ToolCall>(
        { id, type: "function", function: { name, arguments: "" } },
        event,
      );
      return change(
        parentMessageId,
        ["assistant"],
        (message: Assistant) => ({ ...message, toolCalls: [...callsOf(message), call] }),
        {},
      );
    }
    case "TOOL_CALL_ARGS":
      return changeCall(event.toolCallId, (call) => ({
        ...call,
        function: { ...call.function, arguments: call.function.arguments + event.delta },
      }));
    case "TOOL_CALL_END":
      return event.metadata ? changeCall(event.toolCallId, (call) => call) : messages;
    case "TOOL_CALL_RESULT": {
      const { messageId: id, toolCallId, content } = event;
      // Models want a result straight after the message that made the call.
      let at =
        messages.findLastIndex((message) =>
          callsOf(message).some((call) => call.id === toolCallId),
        ) + 1 || messages.length;
      while (messages[at]?.role === "tool") at++;
      return messages.toSpliced(
        at,
        0,
        merged<Message>({ id, role: "tool", toolCallId, content }, event),
      );
    }
    case "REASONING_ENCRYPTED_VALUE": {
      const { entityId, encryptedValue } = event;
      const seal = <Item>(item: Item): Item => ({ ...item, encryptedValue });
      return event.subtype === "tool-call"
        ? changeCall(entityId, seal)
        : change(entityId, ["reasoning", "assistant", "tool"], seal);
    }
    case "ACTIVITY_SNAPSHOT": {
      const { activityType, content, replace = true } = event;
      return change(
        event.messageId,
        ["activity"],
        (message: Message) => (replace ? { ...message, activityType, content } : message),
        { activityType, content },
      );
    }
    case "ACTIVITY_DELTA":
      try {
        return change(event.messageId, ["activity"], (message: Message) => ({
          ...message,
          content: applyPatch(message.content, event.patch),
        }));
      } catch {
        onIssue({ kind: "patch-failed", detail: type });
      }
  }
  return messages;
}

const TEXT_ROLES = ["assistant", "user", "system", "developer"];

/** A role from a newer AG-UI is dropped, which leaves the assistant. One that text cannot have is hidden. */
function textRole(role: string): string {
  if (TEXT_ROLES.includes(role)) return role;
  return role === "tool" || role === "reasoning" ? "system" : "assistant";
}

export function visibleText(messages: Message[]): string {
  let text = "";
  // Not `join`, which would copy the whole answer for every token.
  for (const { role, content } of messages)
    if (role === "assistant" && content) text += text ? `\n\n${content}` : content;
  return text;
}
