import type { Message } from "@mi-wire/contract";

export type Assistant = Extract<Message, { role: "assistant" }>;
export type ToolCall = NonNullable<Assistant["toolCalls"]>[number];

export const callsOf = (message: Message): ToolCall[] =>
  (message.role === "assistant" && message.toolCalls) || [];

export const isVisible = ({ role, content }: Message): boolean => role === "assistant" && !!content;

export function visibleText(messages: Message[]): string {
  let text = "";
  // Not `join`, which would copy the whole answer for every token.
  for (const message of messages)
    if (isVisible(message)) text += text ? `\n\n${message.content}` : message.content;
  return text;
}
