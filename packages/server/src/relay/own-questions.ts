// An agent adds documents and instructions in the user's role, and to its copies of the questions.
// So a snapshot goes out with the request's user messages, and with no others.
import type { Message } from "@mi-wire/contract";
import { textOf } from "@mi-wire/stream";

const isUser = ({ role }: Message): boolean => role === "user";

/** For an agent that keeps the request's ids. `asked` is the place of the question being answered. */
function byId(snapshot: Message[], own: Map<string, Message>, asked: number): Message[] {
  let isKnownExchange = false;
  return snapshot.flatMap((message, at) => {
    if (isUser(message)) {
      isKnownExchange = own.has(message.id);
      return own.get(message.id) ?? [];
    }
    // The answer to a question that was left out would be taken for the answer to another.
    return isKnownExchange || at > asked || own.has(message.id) ? message : [];
  });
}

/** For an agent that gives messages ids of its own: what follows its copy of the question. */
function answerIn(
  snapshot: Message[],
  request: Message[],
  isStreamed: (id: string) => boolean,
): Message[] {
  const asked = request.findLastIndex(isUser);
  const question = textOf(request[asked] ?? {});
  const copy = snapshot.findLastIndex(
    (message) => isUser(message) && textOf(message).includes(question),
  );
  // With no copy, the question was reworded, or the snapshot is from before it.
  const start = copy < 0 ? snapshot.findLastIndex(isUser) : copy;
  const alreadyHeld = new Set(request.slice(copy < 0 ? 0 : asked + 1).map(textOf));
  alreadyHeld.delete("");
  return snapshot.filter(
    (message, at) =>
      !isUser(message) &&
      (isStreamed(message.id) || (at > start && !alreadyHeld.has(textOf(message)))),
  );
}

/** `isStreamed` tells the messages of this run. `keepOthers` lets the agent's user messages through. */
export function withOwnQuestions(
  snapshot: Message[],
  request: Message[],
  isStreamed: (id: string) => boolean,
  keepOthers = false,
): Message[] {
  const own = new Map(request.map((message) => [message.id, message]));
  if (keepOthers)
    return snapshot.map((message) => (isUser(message) && own.get(message.id)) || message);
  const questionId = request.findLast(isUser)?.id;
  const asked = snapshot.findLastIndex((message) => isUser(message) && message.id === questionId);
  if (asked >= 0) return byId(snapshot, own, asked);
  return [...request, ...answerIn(snapshot, request, isStreamed).filter(({ id }) => !own.has(id))];
}
