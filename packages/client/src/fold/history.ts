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

/** The place of the turn that holds each message id. */
export function ownersOf(turns: Turn[]): Map<string, number> {
  const owners = new Map<string, number>();
  turns.forEach(({ messages }, at) => {
    for (const { id } of messages) owners.set(id, at);
  });
  return owners;
}

/**
 * Applies MESSAGES_SNAPSHOT: a known message stays in its turn, and a new one joins the turn of its
 * question. Exchanges that the screen has never seen become turns ahead of it.
 */
export function foldSnapshot(turns: Turn[], snapshot: Message[]): Turn[] {
  const owners = ownersOf(turns);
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
  const lists = turns.map((): Message[] => []);
  const live = turns.length - 1;
  let previous = -1;
  for (const exchange of exchanges) {
    const asked = questionOf(exchange);
    // An agent with a store of its own gives the messages new ids, so questions are matched too.
    let home =
      exchange.map(({ id }) => owners.get(id)).findLast((owner) => owner !== undefined) ??
      turns.findIndex(
        ({ question }, at) => at > previous && at < live && asked && question === asked,
      );
    // The last exchange is the live one, unless it is history from ahead of the live question.
    const { question = asked } = turns[live] as Turn;
    if (exchange === exchanges.at(-1) && (home < 0 || !asked || asked === question)) home = live;
    if (home < 0) replayed.push(withMessages(newTurn("", { status: "finished" }), exchange));
    else {
      for (const message of exchange) lists[owners.get(message.id) ?? home]?.push(message);
      previous = home;
    }
  }
  // Reasoning and activities survive a snapshot that holds none of their kind.
  const surviving = ["reasoning", "activity"].filter(
    (role) => !snapshot.some((message) => message.role === role),
  );
  for (const [at, messages] of lists.entries()) {
    const turn = turns[at] as Turn;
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
export function freeId(turn: Turn, id: string, suffix: number): Turn {
  const messages = turn.messages.map((message) =>
    message.id === id ? { ...message, id: `${id}:${suffix}` } : message,
  );
  return { ...turn, messages };
}
