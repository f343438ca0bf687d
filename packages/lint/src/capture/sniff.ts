import type { TextReader } from "@mi-wire/stream";
import { isEvent } from "./shapes.ts";

export type JsonFormat = "json-lines" | "json-values" | "json-array";
export type Format = JsonFormat | "sse" | "http" | "html" | "blank" | "binary" | "text";

/** The format must show within this many characters, and this many lines that are not blank. */
export const HEAD_LENGTH = 64 * 1024;
const HEAD_LINES = 50;

export const STATUS_LINE = /^HTTP\/\d(?:\.\d)? (\d{3})/;
// Leaves out white space, and the bell, backspace and escape of a pasted terminal.
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks binary input
const BINARY = /[\0-\x06\x10-\x1a\x1c-\x1f]/;
const ARRAY = /^\s*\[\s*[{\]]/;
const SSE_FIELD = /^(?:data:|event:|retry:|:(?:\s|$))/;
// After other lines a bare `data:` proves nothing: YAML has it too.
const SSE_FRAME = /^data:\s*["{[]/;
const MARKUP = /^\s*<(?:!--|!doctype html|\?xml|[a-z])/i;
const HTML = /<(?:!doctype html|html|head|body|title|meta|script|div|form|h1|p)[\s>]/i;

/** Holds text back until its format shows, then hands all of it to the reader that `open` makes. */
export function createSniffer(open: (format: Format, head: string) => TextReader): TextReader {
  let held = "";
  let reader: TextReader | undefined;

  function decide(ended: boolean): void {
    const text = held.replace(/^\uFEFF/, "");
    const head = text.slice(0, HEAD_LENGTH);
    const format = sniff(head, ended || text.length >= HEAD_LENGTH);
    if (!format) return;
    held = "";
    reader = open(format, head);
    reader.push(text);
  }

  return {
    push(text) {
      if (reader) return reader.push(text);
      held += text;
      if (held.length > HEAD_LENGTH || /[\r\n}]/.test(text)) decide(false);
    },
    end() {
      if (!reader) decide(true);
      reader?.end();
    },
  };
}

/** Once this gives a format, it gives the same for every longer head. `whole` forces an answer. */
function sniff(head: string, whole: boolean): Format | undefined {
  if (ARRAY.test(head)) return "json-array";
  let seen = 0;
  for (const { 0: line, index } of head.matchAll(/[^\r\n]+/g)) {
    const end = index + line.length;
    if (end === head.length && !whole) return undefined;
    // A refusal describes the head, so it waits for all of it.
    if (BINARY.test(line)) return whole ? "binary" : undefined;
    if (!line.trim()) continue;
    if (STATUS_LINE.test(line)) return "http";
    if (seen === 0) {
      if (SSE_FIELD.test(line)) return "sse";
      if (/^\s*\{/.test(line)) return sniffObjects(line.trim(), head.slice(end), whole);
    } else if (SSE_FRAME.test(line)) return "sse";
    if (MARKUP.test(head) && HTML.test(`${line}\n`)) return "html";
    if (line[0] === "{" && isEvent({ text: line, line: 1 })) return "json-lines";
    if (++seen === HEAD_LINES) break;
  }
  if (!whole) return undefined;
  if (seen > 0) return "text";
  return head.length < HEAD_LENGTH ? "blank" : "sse";
}

/** Tells an object that goes on over several lines from a first JSON line, whole or broken. */
function sniffObjects(line: string, rest: string, whole: boolean): Format | undefined {
  if (line.endsWith("[")) return "json-values";
  if (!/[{,]$/.test(line)) return "json-lines";
  const next = /[^\r\n]/.exec(rest)?.[0];
  if (next === undefined && !whole) return undefined;
  return next === "{" ? "json-lines" : "json-values";
}
