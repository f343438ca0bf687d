import { createValueScanner } from "@mi-wire/stream";
import { countLineEnds } from "./line-ends.ts";

/** The text of a JSON value, which may be broken, and the line on which it starts. */
export interface JsonText {
  text: string;
  line: number;
  /** The input ended inside it. */
  cut?: boolean;
}

/** The members of an object as far as they can be made out, in order and not parsed. */
export function* members(object: JsonText): Generator<[key: string, value: JsonText]> {
  const { text } = object;
  const nextKey = /\s*[{,]\s*"([^"\n]*)"\s*:\s*/y;
  let line = object.line;
  let counted = 0;
  for (let key = nextKey.exec(text); key; key = nextKey.exec(text)) {
    const start = nextKey.lastIndex;
    line += countLineEnds(text.slice(counted, start));
    counted = start;
    const end = createValueScanner(line)(text, start);
    nextKey.lastIndex = end < 0 ? text.length : end;
    yield [key[1] ?? "", { text: text.slice(start, nextKey.lastIndex), line, cut: end < 0 }];
  }
}

export function member(object: JsonText, name: string): JsonText | undefined {
  for (const [key, value] of members(object)) if (key === name) return value;
  return undefined;
}
