import {
  isRecord,
  type Message,
  namesIdentity,
  PROTOCOL_VERSION,
  type ResumeEntry,
} from "@mi-wire/contract";
import { toolCallsOf } from "@mi-wire/stream";
import { cachedJsonList } from "./cached-json.ts";
import { lastTurn } from "./fold/turns.ts";
import type { Screen, ScreenApproval, Turn } from "./model.ts";

export const isBroken = ({ status }: Turn): boolean =>
  status === "failed" || status === "stopped" || status === "incomplete";

/** A turn's messages as models want them: each result straight after the call that it answers. */
function sentMessages(turn: Turn): Message[] {
  const results = new Map<string, Message>();
  for (const message of turn.messages)
    if (message.role === "tool") results.set(message.toolCallId, message);
  const ordered = turn.messages.flatMap((message): Message[] => {
    if (message.role === "activity") return [];
    if (message.role !== "assistant") return [message];
    // Models refuse a history with a call that nothing answers, as a broken turn may leave.
    const calls = toolCallsOf(message).filter(({ id }) => results.has(id) || !isBroken(turn));
    if (!calls.length && !message.content) return [];
    return [
      { ...message, toolCalls: calls.length ? calls : undefined },
      ...calls.flatMap(({ id }) => results.get(id) ?? []),
    ];
  });
  return [...new Set(ordered)];
}

// Every run sends every turn. In a long thread, serialising them again costs as much as the answer.
const messagesJson = cachedJsonList(sentMessages);

export function resumeEntry({ id: interruptId, state, comment }: ScreenApproval): ResumeEntry {
  if (state !== "approved" && state !== "rejected") return { interruptId, status: "cancelled" };
  return {
    interruptId,
    status: "resolved",
    payload: { approved: state === "approved", ...(comment && { comment }) },
  };
}

/** No BFF may allow a top-level key such as `tenantId`. What stays is not edited. */
function withoutIdentity(state: unknown): unknown {
  if (!isRecord(state)) return state;
  // A name that may be a filter is left for the BFF to judge.
  const isIdentity = (key: string): boolean => namesIdentity(key, { inBusinessData: true });
  return Object.fromEntries(Object.entries(state).filter(([key]) => !isIdentity(key)));
}

/** The body that starts the screen's last turn. */
export function requestBody(threadId: string, screen: Screen): string {
  const { runId, resume, context } = lastTurn(screen) as Turn;
  const otherFields = JSON.stringify({
    threadId,
    runId,
    protocolVersion: PROTOCOL_VERSION,
    state: withoutIdentity(screen.state) ?? undefined,
    context,
    resume,
  });
  return `{"messages":${messagesJson(screen.turns)},${otherFields.slice(1)}`;
}
