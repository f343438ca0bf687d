import type { Message } from "@mi-wire/contract";

type Worded = { content?: Message["content"] };

/** A message's words, part by part, without its images and files. */
export function textsOf({ content }: Worded): string[] {
  if (!Array.isArray(content)) return typeof content === "string" ? [content] : [];
  return content.flatMap((part) => (part.type === "text" ? part.text : []));
}

export const textOf = (message: Worded): string => textsOf(message).join("\n");
