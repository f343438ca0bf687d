import type { Message } from "@mi-wire/contract";

export type Assistant = Extract<Message, { role: "assistant" }>;
export type ToolCall = NonNullable<Assistant["toolCalls"]>[number];

export const callsOf = (message: Message): ToolCall[] =>
  (message.role === "assistant" && message.toolCalls) || [];

export const isVisible = ({ role, content }: Message): boolean => role === "assistant" && !!content;

/** The text with this message behind it. It adds and never joins, which would copy it for each token. */
export function visibleAfter(text: string, message: Message | undefined): string {
  if (!message || !isVisible(message)) return text;
  return text ? `${text}\n\n${message.content}` : (message.content as string);
}

export const visibleText = (messages: Message[]): string => messages.reduce(visibleAfter, "");
