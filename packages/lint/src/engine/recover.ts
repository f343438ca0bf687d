import type { Path } from "@mi-wire/contract";
import { checkNesting, replaceNonFinite } from "@mi-wire/stream";
import { getLocation } from "jsonc-parser";

export type SyntaxFault =
  | { kind: "empty" | "done" | "double-encoded" | "joined" }
  | { kind: "non-finite"; token: string; offset: number; path: Path }
  | { kind: "invalid"; text: string };

const NOT_JSON = Symbol();

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return NOT_JSON;
  }
}

/** The producer ends its frames in a backslash and an n, so that they never end. */
export function hasEscapedFrameEnd(text: string): boolean {
  return /\}\\n\\n(?:data:|event:|$)/.test(text);
}

const DEEPEST_ENCODING = 4;

/** Names what is wrong with a frame that is no JSON object, and recovers what it was meant to be. */
export function recover(text: string, report: (fault: SyntaxFault) => void, depth = 0): unknown[] {
  const trimmed = text.trim();
  const fail = (fault: SyntaxFault, values: unknown[] = []): unknown[] => {
    report(fault);
    return values;
  };
  if (trimmed === "") return fail({ kind: "empty" });
  if (/^"?\[DONE\]"?$/.test(trimmed)) return fail({ kind: "done" });
  const value = tryParse(text);
  const inner = typeof value === "string" ? value.trim() : value === NOT_JSON && trimmed;
  const wrapped = inner && (inner.startsWith("data:") || (inner[0] === "{" && value !== NOT_JSON));
  if (wrapped && depth < DEEPEST_ENCODING) {
    const unwrapped = inner.replace(/^data:/gm, "");
    checkNesting(unwrapped, 1);
    report({ kind: "double-encoded" });
    return recover(unwrapped, report, depth + 1);
  }
  if (value !== NOT_JSON) return [value];

  let first: { token: string; offset: number } | undefined;
  const finite = replaceNonFinite(text, (token, offset) => {
    first ??= { token, offset };
    return "null";
  });
  const repaired = first ? tryParse(finite) : NOT_JSON;
  if (first && repaired !== NOT_JSON) {
    const { path } = getLocation(finite, first.offset + 1);
    return fail({ kind: "non-finite", ...first, path }, [repaired]);
  }

  const lines = trimmed.split("\n");
  if (
    lines.length > 1 &&
    /^\{.*\}$/s.test(lines[0] as string) &&
    tryParse(lines[0] as string) !== NOT_JSON
  ) {
    report({ kind: "joined" });
    return lines.flatMap((line) => recover(line, report, depth));
  }
  return fail({ kind: "invalid", text });
}
