import { fold, isHangul, isIgnorable, isUnspaced, isWordLetter } from "./characters.ts";
import { LEXICON } from "./generated/lexicon.ts";
import { Role } from "./roles.ts";

/** One meaning of a word in one language. */
export interface Sense {
  roles: number;
  /** Empty for signs and codes that every language uses. */
  language: string;
  /** A numeral's value, a magnitude's factor, a percent's denominator or a coin's worth. */
  value: number;
  /** The exact spelling, where case matters. */
  spelling: string;
}

export interface Word {
  start: number;
  end: number;
  roles: number;
  senses: readonly Sense[];
}

/**
 * A trie node: the span of the lexicon's sorted lines that share a prefix. Only the paths that text
 * takes are built, so nothing is done at start-up.
 */
interface Node {
  from: number;
  to: number;
  depth: number;
  children: (Node | null)[];
  senses: Sense[] | undefined;
}

const ROOT: Node = { from: 0, to: LEXICON.length, depth: 0, children: [], senses: undefined };

/** The start of a node's first line whose next character is at least `code`. */
function firstAtLeast({ from, to, depth }: Node, code: number): number {
  while (from < to) {
    const line = LEXICON.lastIndexOf("\n", ((from + to) >> 1) - 1) + 1;
    if (LEXICON.charCodeAt(line + depth) < code) from = LEXICON.indexOf("\n", line) + 1;
    else to = line;
  }
  return from;
}

function parseSense(source: string): Sense {
  const fields = source.split(",");
  return {
    roles: Number(fields[0]),
    language: fields[1] ?? "",
    value: Number(fields[2] ?? 0),
    spelling: fields[3] ?? "",
  };
}

function grow(parent: Node, code: number): Node | null {
  const from = firstAtLeast(parent, code);
  let node: Node | null = null;
  if (from < parent.to && LEXICON.charCodeAt(from + parent.depth) === code) {
    const depth = parent.depth + 1;
    const tab = from + depth;
    const senses =
      LEXICON[tab] === "\t"
        ? LEXICON.slice(tab + 1, LEXICON.indexOf("\n", tab))
            .split(";")
            .map(parseSense)
        : undefined;
    node = { from, to: firstAtLeast(parent, code + 1), depth, children: [], senses };
  }
  parent.children[code] = node;
  return node;
}

/** Where the word that is going on at `at` ends. */
export function wordEnd(text: string, at: number): number {
  while (at < text.length && isWordLetter(text.charCodeAt(at))) at++;
  return at;
}

/** The first syllables of the particles and counters that Korean attaches to an amount. */
const KOREAN_ENDINGS = "을를이가은는의에으로과와도입였대까부보정만씩어나명개건여";

function endsWord(text: string, end: number): boolean {
  if (end >= text.length) return true;
  const last = text.charCodeAt(end - 1);
  if (!isWordLetter(text.charCodeAt(end)) || !isWordLetter(last)) return true;
  return (
    isHangul(text.charCodeAt(end)) && (!isHangul(last) || KOREAN_ENDINGS.includes(text.charAt(end)))
  );
}

/** Roles that may run on into another word: "zwei|hundert", "5만|원", "5M|EUR". */
const COMPOUNDING = Role.numeral | Role.magnitude | Role.shortMagnitude | Role.link;
const MAX_COMPOUND_PARTS = 12;

/**
 * Appends the longest known word or phrase at `start`, or the parts of a compound numeral.
 * Returns where it ends, or -1.
 */
export function readWord(text: string, start: number, words: Word[], part = 0): number {
  return readFrom(ROOT, text, start, start, words, part);
}

function readFrom(
  node: Node,
  text: string,
  start: number,
  at: number,
  words: Word[],
  part: number,
): number {
  while (at < text.length) {
    const code = fold(text.charCodeAt(at++));
    if (code < 32) break;
    if (isIgnorable(code)) continue;
    let child = node.children[code];
    if (child === undefined) child = grow(node, code);
    if (child === null) break;
    node = child;
    if (node.senses) {
      const longer = readFrom(node, text, start, at, words, part);
      return longer >= 0 ? longer : accept(node.senses, text, start, at, words, part);
    }
  }
  return -1;
}

function accept(
  all: Sense[],
  text: string,
  start: number,
  end: number,
  words: Word[],
  part: number,
): number {
  while (end < text.length && isIgnorable(text.charCodeAt(end))) end++;
  const whole = endsWord(text, end);
  let roles = 0;
  let fitting = 0;
  for (const sense of all) {
    if (!fits(sense, text, start)) continue;
    roles |= sense.roles;
    fitting++;
  }
  if (!whole && !(roles & (Role.stem | COMPOUNDING))) return -1;
  if (fitting === 0) return -1;
  const senses = fitting === all.length ? all : all.filter((sense) => fits(sense, text, start));
  if (whole) {
    words.push({ start, end, roles, senses });
    return end;
  }
  // A compound starts with a numeral, so "to|day" is not tried.
  if (
    roles & COMPOUNDING &&
    part < MAX_COMPOUND_PARTS &&
    (part > 0 || roles & COMPOUNDING & ~Role.link)
  ) {
    words.push({ start, end, roles, senses });
    const rest = readWord(text, end, words, part + 1);
    if (
      rest >= 0 &&
      (words.at(-1) as Word).roles & (Role.numeral | Role.magnitude | Role.currency | Role.percent)
    ) {
      return rest;
    }
    while ((words.at(-1)?.start ?? -1) >= start) words.pop();
  }
  if (!(roles & Role.stem)) return -1;
  const stems = senses.filter((sense) => sense.roles & Role.stem);
  if (!isUnspaced(text.charCodeAt(start))) end = wordEnd(text, end);
  words.push({
    start,
    end,
    roles: stems.reduce((sum, sense) => sum | sense.roles, 0),
    senses: stems,
  });
  return end;
}

function fits(sense: Sense, text: string, start: number): boolean {
  return sense.spelling === "" || text.startsWith(sense.spelling, start);
}
