import type { TextReader } from "@mi-wire/stream";
import { pastedLineKind } from "./pasted-line.ts";
import { isEvent } from "./shapes.ts";

export type JsonFormat = "json-lines" | "json-values" | "json-array";
export type Format = JsonFormat | "sse" | "http" | "html" | "blank" | "binary" | "chunked" | "text";

/** The format must show within this many characters. */
export const HEAD_LENGTH = 64 * 1024;
/** The head is read again for each chunk, so lines past these wait until all of it is there. */
const EARLY_LINES = 50;

export const STATUS_LINE = /^HTTP\/\d(?:\.\d)? (\d{3})/;
// Leaves out white space, and the bell, backspace and escape of a pasted terminal.
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks binary input
const CONTROL_CHARACTER = /[\x01-\x06\x10-\x1a\x1c-\x1f]/;
const ARRAY = /^\s*\[\s*[{\]]/;
const SSE_FIELD = /^(?:data:|event:|retry:)/;
const SSE_COMMENT = /^:(?:\s|$)/;
// After other lines a bare `data:` proves nothing: YAML has it too.
const SSE_FRAME = /^data:\s*["{[]/;
// An event's frame anywhere in a line. Inside a JSON string its quotes would be escaped.
const EVENT_FRAME = /data: ?\{\s*"type"\s*:\s*"[A-Z]/;
const CHUNK_SIZE_THEN_SSE = /^[\da-f]{1,8}\r\n(?:data|event|id|retry)?:/i;
const MARKUP = /^\s*<(?:!--|!doctype html|\?xml|[a-z])/i;
const HTML_DOCUMENT = /<(?:!doctype html|html|head|body|title)(?:[\s>]|$)/i;
const HTML_FRAGMENT = /<(?:meta|script|div|form|h1|p)(?:[\s>]|$)/i;

/** Holds text back until its format shows, then hands all of it to the reader that `open` makes. */
export function createSniffer(open: (format: Format, head: string) => TextReader): TextReader {
  let held = "";
  let reader: TextReader | undefined;

  function decide(hasEnded: boolean): void {
    const text = held.replace(/^\uFEFF/, "");
    const head = text.slice(0, HEAD_LENGTH);
    const format = sniff(head, hasEnded || text.length >= HEAD_LENGTH);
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

/**
 * Once this gives a format, it gives the same for every longer head. With `isWhole` it must answer.
 * A server's debug output can look like HTML, JSON or binary data, so a line of those settles
 * nothing while a stream may still follow it.
 */
function sniff(head: string, isWhole: boolean): Format | undefined {
  if (CHUNK_SIZE_THEN_SSE.test(head)) return "chunked";
  const isMarkup = MARKUP.test(head);
  let formatIfNoStream: Format | undefined;
  let hasContent = false;
  let linesRead = 0;
  for (const { 0: line, index } of head.matchAll(/[^\r\n]+/g)) {
    if (!hasContent && line.trim() && ARRAY.test(head.slice(index))) return "json-array";
    const rest = head.slice(index + line.length);
    if (!isWhole && (rest === "" || linesRead === EARLY_LINES)) return undefined;
    // A refusal describes the head, so it waits for all of it.
    if (CONTROL_CHARACTER.test(line)) return isWhole ? "binary" : undefined;
    if (!line.trim()) continue;
    const isFirstLine = linesRead === 0;
    linesRead++;

    if (STATUS_LINE.test(line)) return "http";
    if (isFirstLine && SSE_FIELD.test(line)) return "sse";
    if (isFirstLine && SSE_COMMENT.test(line)) {
      if (!isWhole && /^\r?\n?$/.test(rest)) return undefined;
      // A heartbeat ends in a blank line. A comment directly above JSON is a note on that JSON.
      return /^\r?\n\{/.test(rest) ? "json-lines" : "sse";
    }
    if (isMarkup && HTML_DOCUMENT.test(line)) return "html";
    if (!hasContent && /^\s*\{/.test(line)) {
      const format = sniffObjects(line.trim(), rest, isWhole);
      if (format !== "json-lines") return format;
      formatIfNoStream = format;
    }
    if (line.trimStart()[0] === "{" && (!hasContent || line[0] === "{")) {
      if (isEvent({ text: line, line: 1 })) return "json-lines";
    }
    if (EVENT_FRAME.test(line) || (SSE_FRAME.test(line) && formatIfNoStream !== "html"))
      return "sse";
    if (line.includes("\0")) formatIfNoStream = "binary";
    else if (isMarkup && HTML_FRAGMENT.test(line)) formatIfNoStream ??= "html";
    hasContent ||= !pastedLineKind(line);
  }
  if (!isWhole) return undefined;
  if (linesRead > 0) return formatIfNoStream ?? "text";
  return head.length < HEAD_LENGTH ? "blank" : "sse";
}

/** Tells an object that goes on over several lines from a first JSON line, whole or broken. */
function sniffObjects(line: string, rest: string, isWhole: boolean): Format | undefined {
  if (line.endsWith("[")) return "json-values";
  if (!/[{,]$/.test(line)) return "json-lines";
  const next = /[^\r\n]/.exec(rest)?.[0];
  if (next === undefined && !isWhole) return undefined;
  return next === "{" ? "json-lines" : "json-values";
}
