import type { Path } from "@mi-wire/contract";
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import type { Place } from "../rule.ts";

const EXCERPT_LENGTH = 160;
const LEAD = 50;
// Past this, finding the exact spot costs more than the whole check.
const LONGEST_SEARCHED = 1 << 20;

const trees = new WeakMap<Place, Node | undefined>();

function offsetOf(place: Place, text: string, path: Path): number {
  if (text.length > LONGEST_SEARCHED || !/^\s*\{/.test(text)) return 0;
  if (!trees.has(place)) trees.set(place, parseTree(text));
  let node = trees.get(place);
  // A missing key has no position, so its parent's stands in.
  for (const step of place.at === undefined ? path : ["event", ...path]) {
    const child = node && findNodeAtLocation(node, [step]);
    if (!child) break;
    node = child;
  }
  return (node?.parent?.type === "property" ? node.parent : node)?.offset ?? 0;
}

/** The line that a fault is on, and the text around it. */
export function locate(
  place: Place,
  path: Path = [],
  offset?: number,
): { line?: number; excerpt?: string } {
  const { text, line } = place;
  if (!text) return { line };
  const isOneShortLine = text.length <= EXCERPT_LENGTH && !text.includes("\n");
  const spot = isOneShortLine ? 0 : (offset ?? (path.length ? offsetOf(place, text, path) : 0));
  const before = text.slice(0, spot);
  // A HAR file holds a whole body on one of its lines.
  const linesDown = place.entry === undefined ? before.split("\n").length - 1 : 0;
  const lineStart = before.lastIndexOf("\n") + 1;
  const start = Math.max(lineStart, spot - LEAD);
  const shown = text
    .slice(start, start + EXCERPT_LENGTH)
    .replace(/\s*[\r\n]\s*/g, " ")
    .trim();
  const excerpt = `${start > lineStart ? "…" : ""}${shown}${start + EXCERPT_LENGTH < text.length ? "…" : ""}`;
  // A slice would keep the whole chunk that it came from in memory.
  return {
    line: line === undefined ? undefined : line + linesDown,
    excerpt: structuredClone(excerpt),
  };
}
