import type { Path } from "@mi-wire/contract";
import { checkNesting, nonFiniteStandIn, parseObject, replaceNonFinite } from "@mi-wire/stream";
import { getLocation } from "jsonc-parser";

export type SyntaxFault =
  | { kind: "empty" | "done" | "double-encoded" | "joined" }
  | { kind: "non-finite"; token: string; offset: number; path: Path }
  | { kind: "invalid"; text: string };

type Report = (fault: SyntaxFault) => void;

const MOST_ENCODINGS = 4;

/** Undefined for text that is not JSON. */
function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The producer ends its frames in a backslash and an n, so that they never end. */
export function hasEscapedFrameEnd(text: string): boolean {
  return /\}\\n\\n(?:data:|event:|$)/.test(text);
}

/** The text inside a frame that was encoded twice: as a JSON string, or as a frame within a frame. */
function innerFrame(text: string, value: unknown): string | undefined {
  const inner = typeof value === "string" ? value.trim() : text.trim();
  const isWrapped = inner.startsWith("data:") || (typeof value === "string" && inner[0] === "{");
  return isWrapped ? inner.replace(/^data:/gm, "") : undefined;
}

/** Reads NaN and Infinity as a client does. Undefined if the text has none, or another fault too. */
function parseNonFinite(text: string, report: Report): unknown {
  const standIn = nonFiniteStandIn(text);
  let first: { token: string; offset: number } | undefined;
  const finite = replaceNonFinite(text, (token, offset) => {
    first ??= { token, offset };
    return standIn;
  });
  const value = first && tryParse(finite);
  if (first && value !== undefined)
    report({ kind: "non-finite", ...first, path: getLocation(finite, first.offset + 1).path });
  return value;
}

/**
 * Names what is wrong with a frame that is no JSON object, and returns the values that it was meant
 * to hold. With them the rules can check the rest of the run, so one habit is one finding.
 */
export function recover(text: string, report: Report, encodings = 0): unknown[] {
  const trimmed = text.trim();
  if (trimmed === "" || /^"?\[DONE\]"?$/.test(trimmed)) {
    report({ kind: trimmed === "" ? "empty" : "done" });
    return [];
  }
  const value = tryParse(text);
  const inner = innerFrame(text, value);
  if (inner !== undefined && encodings < MOST_ENCODINGS) {
    checkNesting(inner, 1);
    report({ kind: "double-encoded" });
    return recover(inner, report, encodings + 1);
  }
  if (value !== undefined) return [value];
  const withStandIns = parseNonFinite(text, report);
  if (withStandIns !== undefined) return [withStandIns];
  const lines = trimmed.split("\n");
  if (lines.length > 1 && parseObject(lines[0] as string)) {
    report({ kind: "joined" });
    return lines.flatMap((line) => recover(line, report, encodings));
  }
  report({ kind: "invalid", text });
  return [];
}
