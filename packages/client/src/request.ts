import {
  forbiddenKeyPath,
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

/** The state without some of its top-level keys. What stays is not edited. */
function omitKeys(state: unknown, isOmitted: (key: string, value: unknown) => boolean): unknown {
  if (!isRecord(state)) return state;
  return Object.fromEntries(Object.entries(state).filter(([key, value]) => !isOmitted(key, value)));
}

/**
 * A BFF answers 422 to state that names the caller. Only a run can change the state, so sending it
 * again would fail every later turn. Once a turn has shown that refusal, the state loses each
 * top-level key that can have caused it.
 */
export function withoutRefusedState(screen: Screen, previous: Turn | undefined): Screen {
  if (previous?.error?.status !== 422 || !forbiddenKeyPath(screen.state)) return screen;
  const isRefused = (key: string, value: unknown): boolean =>
    forbiddenKeyPath({ [key]: value }) !== undefined;
  return { ...screen, state: omitKeys(screen.state, isRefused) };
}

/** The body that starts the screen's last turn. */
export function requestBody(threadId: string, screen: Screen): string {
  const { runId, resume, context } = lastTurn(screen) as Turn;
  // No BFF accepts a key such as `tenantId`. One that may be a filter is left for the BFF to judge.
  const state = omitKeys(screen.state, (key) => namesIdentity(key, { inBusinessData: true }));
  const otherFields = JSON.stringify({
    threadId,
    runId,
    protocolVersion: PROTOCOL_VERSION,
    state: state ?? undefined,
    context,
    resume,
  });
  return `{"messages":${messagesJson(screen.turns)},${otherFields.slice(1)}`;
}
