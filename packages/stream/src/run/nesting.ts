import { LIMITS } from "../limits.ts";
import { createValueScanner } from "./value-scanner.ts";

/** Throws `LimitError` when JSON text nests deeper than `LIMITS.nesting`. It does not parse. */
export function checkNesting(text: string, line?: number): void {
  if (text.length <= LIMITS.nesting) return;
  // Scanning every character costs about as much as parsing, so a cheap upper bound comes first.
  const mostDepth = countOpeners(text, "{", "}") + countOpeners(text, "[", "]");
  if (mostDepth > LIMITS.nesting) createValueScanner(line)(text.trimStart(), 0);
}

/** Counts up to just past the limit. An opener that follows a sibling, as in `},{`, is no deeper. */
function countOpeners(text: string, open: string, close: string): number {
  let count = 0;
  let at = text.indexOf(open);
  while (at >= 0 && count <= LIMITS.nesting) {
    const comma = text[at - 1] === " " ? at - 2 : at - 1;
    const followsSibling = text[comma] === "," && text[comma - 1] === close;
    if (!followsSibling) count++;
    at = text.indexOf(open, at + 1);
  }
  return count;
}
