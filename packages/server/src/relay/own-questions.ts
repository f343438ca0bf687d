import type { Message } from "@mi-wire/contract";
import { textOf } from "../message-text.ts";

/**
 * Puts the user's own message in the place of each of the agent's copies, to which it may have added
 * documents or instructions. Any other message in the user's role is the agent's work, and stays out
 * unless `keepOthers` is set.
 */
export function withOwnQuestions(
  snapshot: Message[],
  request: Message[],
  keepOthers = false,
): Message[] {
  const isUser = ({ role }: Message): boolean => role === "user";
  const own = new Map(request.filter(isUser).map((message) => [message.id, message]));
  const ids = new Set(snapshot.filter(isUser).map(({ id }) => id));
  // An agent with a store of its own gives the messages new ids, so these are found by their text.
  const renamed = [...own.values()].filter(({ id }) => !ids.has(id));
  const lastCopy = snapshot.findLast((message) => isUser(message) && !own.has(message.id));

  function original(copy: Message): Message | undefined {
    const text = textOf(copy);
    const at = renamed.findIndex((message) => text.includes(textOf(message)));
    // The question that is being answered stays on screen, however the agent has reworded it.
    if (at < 0) return copy === lastCopy ? renamed.pop() : undefined;
    return renamed.splice(at, 1)[0];
  }

  const kept = snapshot.flatMap((message) =>
    isUser(message)
      ? (own.get(message.id) ?? original(message) ?? (keepOthers ? message : []))
      : message,
  );
  // Answers to earlier questions that were left out would be taken for the answer to the first one kept.
  const first = kept.findIndex(isUser);
  const known = new Set(request.map(({ id }) => id));
  return keepOthers ? kept : kept.filter(({ id }, at) => at >= first || known.has(id));
}
