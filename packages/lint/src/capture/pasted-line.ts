/** What comes along when a capture is copied from a chat, a ticket or a terminal. */
export type PastedLine = "fence" | "comment" | "prompt";

const FENCE = /^\s*(?:```|~~~)/;
const COMMENT = /^\s*(?:#|\/\/|\/\*|<!--)/;
const PROMPT = /^(?:(?:\[[^\]@]*@[^\]]*\]|[\w.-]+@[\w.-]+:\S*)?\$|PS [A-Z/][^>]*>)(?:\s|$)/;

export function pastedLineKind(line: string): PastedLine | undefined {
  if (FENCE.test(line)) return "fence";
  if (COMMENT.test(line)) return "comment";
  return PROMPT.test(line) ? "prompt" : undefined;
}
