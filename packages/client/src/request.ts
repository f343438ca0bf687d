import { type Message, namesIdentity, PROTOCOL_VERSION, type ResumeEntry } from "@mi-wire/contract";
import { callsOf } from "./fold/messages.ts";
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
    const calls = callsOf(message).filter(({ id }) => results.has(id) || !isBroken(turn));
    if (!calls.length && !message.content) return [];
    return [
      { ...message, toolCalls: calls.length ? calls : undefined },
      ...calls.flatMap(({ id }) => results.get(id) ?? []),
    ];
  });
  return [...new Set(ordered)];
}

// Every run sends every turn, and a turn never changes, so each is serialised once.
const serialised = new WeakMap<Turn, string>();

function conversation(turns: Turn[]): string {
  let json = "";
  for (const turn of turns) {
    let part = serialised.get(turn);
    if (part === undefined) {
      part = JSON.stringify(sentMessages(turn)).slice(1, -1);
      serialised.set(turn, part);
    }
    json += json && part ? `,${part}` : part;
  }
  return json;
}

export function resumeEntry({ id: interruptId, state, comment }: ScreenApproval): ResumeEntry {
  if (state !== "approved" && state !== "rejected") return { interruptId, status: "cancelled" };
  return {
    interruptId,
    status: "resolved",
    payload: { approved: state === "approved", ...(comment && { comment }) },
  };
}

/** The body that starts the screen's last turn. The server takes identity from the session alone. */
export function requestBody(threadId: string, screen: Screen): string {
  const { runId, resume, context } = lastTurn(screen) as Turn;
  const state = JSON.stringify(screen.state ?? undefined, (key, value) =>
    namesIdentity(key) ? undefined : value,
  );
  const others = JSON.stringify({
    threadId,
    runId,
    protocolVersion: PROTOCOL_VERSION,
    state: state && JSON.parse(state),
    context: context?.filter(({ description }) => !namesIdentity(description)),
    resume,
  });
  return `{"messages":[${conversation(screen.turns)}],${others.slice(1)}`;
}
