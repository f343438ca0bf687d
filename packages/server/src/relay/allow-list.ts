// The user can read every byte in the browser, so each event is rebuilt from the fields named here.
import type { AgUiEvent, EventOf, Interrupt, Message } from "@mi-wire/contract";
import { isReadRunResult } from "@mi-wire/contract/guards";
import { type OnIssue, readPayload } from "@mi-wire/stream";
import type { AgentInput } from "../agent.ts";
import type { Ending } from "../outlet/outlet.ts";
import { withOwnQuestions } from "./own-questions.ts";

/** What else the browser may see. Calls to the request's own frontend tools always pass. */
export interface Expose {
  toolCalls?: boolean;
  reasoning?: boolean;
  state?: boolean;
  activities?: boolean;
  /** Messages in the user's role that the request did not hold, as from an agent that keeps history. */
  userMessages?: boolean;
  /** Names of CUSTOM events, beside `mi.*`. */
  custom?: string[];
}

export const looksLikeId = (text: string): boolean => /^[a-z][a-z0-9_]{0,63}$/.test(text);

/** A code from a newer contract passes. Anything else may be an exception's name or text. */
export const codeOf = (code = ""): string =>
  looksLikeId(code) && code !== "abort" ? code : "internal";

const FIELDS =
  "type messageId role delta toolCallId toolCallName parentMessageId content snapshot activityType patch replace subtype entityId encryptedValue stepName".split(
    " ",
  );

function only<Value extends object>(value: Value, fields: string[]): Value {
  return Object.fromEntries(Object.entries(value).filter(([key]) => fields.includes(key))) as Value;
}

/** Returns what may go out of each event, in a stream that is in order and has no run events. */
export function createAllowList(
  expose: Expose,
  input: AgentInput,
): (event: AgUiEvent) => AgUiEvent | undefined {
  const frontendTools = new Set(input.tools?.map(({ name }) => name));
  const history = new Set(input.messages.map(({ id }) => id));
  const shownCalls = new Set<string>();
  /** The id under which each of the assistant's messages goes out. */
  const shownMessages = new Map<string, string>();
  const showsCall = (name: string): boolean => expose.toolCalls === true || frontendTools.has(name);

  /** Models reuse call ids, so the latest call under an id decides for what follows. */
  function admitCall(id: string, name: string): boolean {
    if (showsCall(name)) shownCalls.add(id);
    else shownCalls.delete(id);
    return shownCalls.has(id);
  }

  function shownMessage(message: Message): Message | [] {
    const bare = only(message, ["id", "role", "content", "toolCallId", "activityType"]);
    switch (message.role) {
      case "user":
        return bare;
      case "assistant": {
        const toolCalls = (message.toolCalls ?? [])
          .filter((call) => admitCall(call.id, call.function.name))
          .map((call) => only(call, ["id", "type", "function"]));
        return message.content || toolCalls.length
          ? { ...bare, ...(toolCalls.length > 0 && { toolCalls }) }
          : [];
      }
      case "tool":
        return shownCalls.has(message.toolCallId) ? bare : [];
      default:
        return (message.role === "reasoning" && expose.reasoning) ||
          (message.role === "activity" && expose.activities)
          ? bare
          : [];
    }
  }

  function isShown(event: AgUiEvent): boolean | undefined {
    const { type } = event;
    if (type === "TOOL_CALL_START") return admitCall(event.toolCallId, event.toolCallName);
    if (type.startsWith("TOOL_CALL_"))
      return shownCalls.has((event as EventOf<"TOOL_CALL_END">).toolCallId);
    if (type.startsWith("REASONING_")) return expose.reasoning;
    if (type.startsWith("STATE_")) return expose.state;
    if (type.startsWith("ACTIVITY_")) return expose.activities;
    return type.startsWith("STEP_");
  }

  return (event) => {
    switch (event.type) {
      case "TEXT_MESSAGE_CONTENT":
      case "TEXT_MESSAGE_END": {
        const messageId = shownMessages.get(event.messageId);
        if (messageId === undefined) return undefined;
        return event.type === "TEXT_MESSAGE_END"
          ? { type: event.type, messageId }
          : { type: "TEXT_MESSAGE_CONTENT", messageId, delta: event.delta };
      }
      case "TEXT_MESSAGE_START": {
        const { type, messageId: id, role = "assistant" } = event;
        shownMessages.delete(id);
        if (/^(user|system|developer|tool|reasoning)$/.test(role)) return undefined;
        // Under an earlier turn's id, the stock client would append to that turn.
        const messageId = history.has(id) ? `${id}:${input.runId}` : id;
        shownMessages.set(id, messageId);
        return { type, messageId, role: "assistant" };
      }
      case "MESSAGES_SNAPSHOT":
        return {
          type: event.type,
          messages: withOwnQuestions(
            event.messages,
            input.messages,
            (id) => shownMessages.has(id),
            expose.userMessages,
          ).flatMap(shownMessage),
        };
      case "CUSTOM":
        return event.name.startsWith("mi.") || expose.custom?.includes(event.name)
          ? only(event, ["type", "name", "value"])
          : undefined;
      default:
        return isShown(event) ? only(event, FIELDS) : undefined;
    }
  };
}

function shownInterrupt(interrupt: Interrupt): Interrupt {
  const metadata = only(interrupt.metadata ?? {}, ["mi.approval"]);
  return {
    ...only(interrupt, ["id", "reason", "message", "expiresAt", "responseSchema"]),
    metadata,
  };
}

export function endingOf({ result, outcome }: EventOf<"RUN_FINISHED">, onIssue: OnIssue): Ending {
  if (outcome?.type === "cancelled") return { outcome: { type: "cancelled" } };
  // Frameworks put their whole final state in `result`.
  const read =
    result === undefined ? undefined : readPayload(result, isReadRunResult, "result", onIssue);
  return {
    result: read && looksLikeId(read.answer) ? only(read, ["answer", "withheld"]) : undefined,
    outcome:
      outcome?.type === "interrupt"
        ? { type: "interrupt", interrupts: outcome.interrupts.map(shownInterrupt) }
        : undefined,
  };
}
