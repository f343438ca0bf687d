import type { Random } from "./random.ts";
import { events, grafts, isContainer, POISONED_PATHS, partsOf } from "./seeds.ts";

const INHERITED = ["__proto__", "constructor", "prototype", "toString", "valueOf", "toJSON"];
const KEYS = [...INHERITED, "hasOwnProperty", "length", "type", "id", "event", "at", "", "0"];

// Stand-ins for text that JSON.stringify cannot write, or not at this depth.
const RAW = {
  "\0nan": "NaN",
  "\0infinite": "-1e999",
  "\0deep": `${"[".repeat(250)}${"]".repeat(250)}`,
  "\0too deep": `${'{"a":'.repeat(10_000)}1${"}".repeat(10_000)}`,
};

const VALUES = [
  ...[null, true, false, 0, -1, 0.5, 1e21, 2 ** 53, 5e-324, [], {}, [null], [[]]],
  ...["", " ", "\ud800", "\u2028", "\x1b[2J", "$&", "9".repeat(400), "/a/-", "/a/4294967295", "~"],
  ...INHERITED,
  ...POISONED_PATHS,
  ...Object.keys(RAW),
  JSON.parse('{"__proto__":{"polluted":1}}'),
  { constructor: { prototype: { polluted: 1 } } },
  { toString: 1, valueOf: 1 },
  ...POISONED_PATHS.flatMap((path) => [
    [{ op: "add", path, value: { polluted: 1 } }],
    [{ op: "copy", from: "", path }],
    [{ op: "move", from: "/constructor", path }],
  ]),
];

const TOKENS = [
  ...'\n\r\0\\"{}[],:-.%$€０٣²½万億\ufeff\u00a0\u202f\u0301',
  ...["\n\n", "\r\n", "data:", "data: [DONE]\n\n", "event: x\n", "id: 1\n", "\\u", "\\ud800"],
  ...["HTTP/1.1 200 OK\r\n", "<html>", "NaN", "null", "1e999", '"__proto__":{"polluted":1},'],
  ...["000", " million", " percent", " and a half", "twenty-", " mille ", "hundert", "1,2.3"],
  ...INHERITED,
].map((token) => Buffer.from(token));

/** Sets an own property, as JSON.parse does, even one named `__proto__`. */
function put(container, key, value) {
  if (Array.isArray(container)) container[key] = value;
  else {
    const property = { value, enumerable: true, writable: true, configurable: true };
    Object.defineProperty(container, key, property);
  }
}

const copy = (value) => JSON.parse(JSON.stringify(value));

function changeOne(root, random: Random) {
  const container = random.pick(partsOf(root).filter(isContainer));
  const keys = Object.keys(container);
  const key = random.pick(keys) ?? 0;
  const value = copy(random.pick(random.oneIn(2) ? VALUES : grafts));
  if (random.oneIn(2)) put(container, key, value);
  else if (Array.isArray(container)) {
    const twin = copy(container[random.below(keys.length)] ?? null);
    const added = random.pick([[], [twin], [copy(random.pick(events))]]);
    container.splice(Number(key), random.below(2), ...added);
  } else if (random.oneIn(3)) delete container[key];
  else put(container, random.pick(KEYS), value);
}

/** A copy of an object or array, with a few members replaced, added, repeated or removed. */
export function mutateJson(seed, random: Random) {
  const root = copy(seed);
  do changeOne(root, random);
  while (random.oneIn(2));
  if (!random.oneIn(8)) return root;
  // An id or a column is named in several places, and counts only if they all agree.
  const name = random.pick(partsOf(root).filter((part) => typeof part === "string")) ?? "";
  const inherited = random.pick(INHERITED);
  return JSON.parse(JSON.stringify(root), (_key, value) => {
    if (isContainer(value) && !Array.isArray(value) && Object.hasOwn(value, name)) {
      put(value, inherited, value[name]);
      if (name !== inherited) delete value[name];
    }
    return value === name ? inherited : value;
  });
}

export function toJson(value): string {
  return JSON.stringify(value).replace(
    /"\\u0000([a-z ]+)"/g,
    (text, name) => RAW[`\0${name}`] ?? text,
  );
}

export function mutateBytes(seed: string, random: Random): Buffer {
  let bytes = Buffer.from(seed);
  do {
    const at = random.below(bytes.length + 1);
    const from = random.below(bytes.length);
    const span = 1 + random.below(random.pick([2, 16, 256]));
    const [removed, added] = random.pick([
      [1, Buffer.of(random.below(256))],
      [1, Buffer.of(bytes[at] ^ (1 << random.below(8)))],
      [random.below(2), random.pick(TOKENS)],
      [0, Buffer.alloc(span * 4, random.pick(TOKENS))],
      [0, bytes.subarray(from, from + span)],
      [span, Buffer.of()],
      [bytes.length, Buffer.of()],
    ]);
    bytes = Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
  } while (random.oneIn(2));
  return bytes;
}

/** JSON text, mutated as a value or as bytes. */
export function mutateDocument(seed, random: Random): Buffer {
  if (random.oneIn(4)) return mutateBytes(toJson(seed), random);
  return Buffer.from(toJson(mutateJson(seed, random)));
}

/** The text of each frame of a stream: mutated, and sometimes cut within a frame or after one. */
export function mutateFrames(stream, random: Random): string[] {
  const frames = mutateJson(stream.filter(isContainer), random).map(toJson);
  if (!random.oneIn(6)) return frames;
  const kept = frames.slice(0, 1 + random.below(frames.length));
  const last = kept.pop() ?? "";
  return [...kept, random.oneIn(2) ? last : last.slice(0, random.below(last.length))];
}

export function inChunks(bytes: Buffer, random: Random): Buffer[] {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length)
    chunks.push(bytes.subarray(at, at + 1 + random.below(bytes.length)));
  return chunks;
}
