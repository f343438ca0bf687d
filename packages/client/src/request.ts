import { type Message, namesIdentity, PROTOCOL_VERSION, type ResumeEntry } from "@mi-wire/contract";
import { lastTurn } from "./fold/turns.ts";
import type { Screen, ScreenApproval, Turn } from "./model.ts";

export const isBroken = ({ status }: Turn): boolean =>
  status === "failed" || status === "stopped" || status === "incomplete";

function conversation(turns: Turn[]): Message[] {
  return turns.flatMap((turn) =>
    turn.messages.flatMap((message): Message | [] => {
      if (message.role === "activity") return [];
      if (message.role !== "assistant") return message;
      // Models refuse a history with a call that nothing answers, as a broken turn may leave.
      const { toolCalls = [], ...rest } = message;
      const isAnswered = ({ id }: { id: string }): boolean =>
        turn.messages.some((other) => other.role === "tool" && other.toolCallId === id);
      const kept = isBroken(turn) ? toolCalls.filter(isAnswered) : toolCalls;
      return kept.length ? { ...rest, toolCalls: kept } : rest.content ? rest : [];
    }),
  );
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
  return JSON.stringify({
    threadId,
    runId,
    protocolVersion: PROTOCOL_VERSION,
    messages: conversation(screen.turns),
    state: state && JSON.parse(state),
    context: context?.filter(({ description }) => !namesIdentity(description)),
    resume,
  });
}
