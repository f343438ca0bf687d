import type { Message } from "@mi-wire/contract";

/** A message's words, without its images and files. */
export function textOf({ content }: { content?: Message["content"] }): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
}
