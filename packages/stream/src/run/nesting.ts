import { LIMITS } from "../limits.ts";
import { createValueScanner } from "./value-scanner.ts";

const SPACE = 32;
const COMMA = 44;

/** Throws `LimitError` when JSON text nests deeper than `LIMITS.nesting`. It does not parse. */
export function checkNesting(text: string, line?: number): void {
  if (text.length <= LIMITS.nesting) return;
  if (countDescents(text, "{", "}") + countDescents(text, "[", "]") <= LIMITS.nesting) return;
  createValueScanner(line)(text.trimStart(), 0);
}

/**
 * An upper bound on the depth, which spares a table of rows the full scan: in `},{` the text only
 * returns to a depth that it has just left.
 */
function countDescents(text: string, open: string, close: string): number {
  const closeCode = close.charCodeAt(0);
  let count = 0;
  let at = text.indexOf(open);
  for (; at >= 0 && count <= LIMITS.nesting; at = text.indexOf(open, at + 1)) {
    const comma = at > 0 && text.charCodeAt(at - 1) === SPACE ? at - 2 : at - 1;
    if (comma < 1 || text.charCodeAt(comma) !== COMMA || text.charCodeAt(comma - 1) !== closeCode)
      count++;
  }
  return count;
}
