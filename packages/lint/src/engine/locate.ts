import type { Path } from "@mi-wire/contract";
import { findNodeAtLocation, type Node, parseTree, visit } from "jsonc-parser";
import type { Place } from "../rule.ts";

const EXCERPT_LENGTH = 160;
const LEAD = 50;
// Past this a tree takes too much memory, so each search reads the text anew, and few are made.
const LONGEST_TREE = 1 << 20;
const MOST_SEARCHES = 3;

const trees = new WeakMap<Place, Node | undefined>();

const searches = new WeakMap<Place, number>();

function searchFor(place: Place, text: string, path: Path): number {
  const made = searches.get(place) ?? 0;
  if (made === MOST_SEARCHES) return 0;
  searches.set(place, made + 1);
  let found = 0;
  visit(text, {
    onObjectProperty(key, offset, _length, _line, _column, parentPath) {
      const steps = [...parentPath(), key];
      if (steps.every((step, depth) => step === path[depth])) found = offset;
    },
  });
  return found;
}

function offsetOf(place: Place, text: string, path: Path): number {
  if (!/^\s*\{/.test(text)) return 0;
  const steps = place.isTimedLine ? ["event", ...path] : path;
  if (text.length > LONGEST_TREE) return searchFor(place, text, steps);
  if (!trees.has(place)) trees.set(place, parseTree(text));
  let node = trees.get(place);
  // A missing key has no position, so its parent's stands in.
  for (const step of steps) {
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
