import type { Message } from "@mi-wire/contract";
import type { Turn } from "../model.ts";
import { visibleText } from "./messages.ts";
import { newTurn } from "./turns.ts";

export function withMessages(turn: Turn, messages: Message[]): Turn {
  const question = turn.question ?? questionOf(messages);
  return {
    ...turn,
    messages,
    text: visibleText(messages),
    ...(question !== undefined && { question }),
  };
}

function questionOf(messages: Message[]): string | undefined {
  const content = messages.find(({ role }) => role === "user")?.content;
  return typeof content === "string" ? content : undefined;
}

/**
 * Applies MESSAGES_SNAPSHOT: a known message stays in its turn, and a new one joins the turn of its
 * question. Exchanges that the screen has never seen become turns ahead of it.
 */
export function foldSnapshot(turns: Turn[], snapshot: Message[]): Turn[] {
  const owners = new Map(
    turns.flatMap((turn) => turn.messages.map(({ id }) => [id, turn] as const)),
  );
  const exchanges: Message[][] = [];
  for (const message of snapshot) {
    if (
      exchanges.length === 0 ||
      (message.role === "user" && questionOf(exchanges.at(-1) as Message[]) !== undefined)
    )
      exchanges.push([]);
    exchanges.at(-1)?.push(message);
  }
  const replayed: Turn[] = [];
  const lists = new Map(turns.map((turn) => [turn, [] as Message[]]));
  for (const exchange of exchanges) {
    const asked = questionOf(exchange);
    const home =
      exchange === exchanges.at(-1)
        ? turns.at(-1)
        : (exchange.map(({ id }) => owners.get(id)).findLast(Boolean) ??
          turns.find((turn) => asked && turn.question === asked && turn !== turns.at(-1)));
    if (home)
      for (const message of exchange) lists.get(owners.get(message.id) ?? home)?.push(message);
    else replayed.push(withMessages(newTurn("", { status: "finished" }), exchange));
  }
  // Reasoning and activities survive a snapshot that holds none of their kind.
  const surviving = ["reasoning", "activity"].filter(
    (role) => !snapshot.some((message) => message.role === role),
  );
  for (const [turn, messages] of lists) {
    turn.messages.forEach((message, index) => {
      if (surviving.includes(message.role)) messages.splice(index, 0, message);
    });
    replayed.push(
      JSON.stringify(messages) === JSON.stringify(turn.messages)
        ? turn
        : withMessages(turn, messages),
    );
  }
  return replayed;
}

/** A producer that uses an id again gets a new message, and the old one takes another id. */
export function freeId(turns: Turn[], id: string): Turn[] {
  const index = turns.findIndex(({ messages }) => messages.some((message) => message.id === id));
  const turn = turns[index];
  if (!turn || turn === turns.at(-1)) return turns;
  const messages = turn.messages.map((message) =>
    message.id === id ? { ...message, id: `${id}:${index}` } : message,
  );
  return turns.with(index, { ...turn, messages });
}
