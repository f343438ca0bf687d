import {
  checkNesting,
  createValueScanner,
  LIMITS,
  LimitError,
  type TextReader,
  type ValueScanner,
} from "@mi-wire/stream";
import { countLineEnds } from "./line-ends.ts";
import type { JsonText } from "./members.ts";
import type { JsonFormat } from "./sniff.ts";

/** Characters in a file that is read whole: a HAR export, or an object that holds the events. */
export const DOCUMENT_LENGTH = 256 * 1024 * 1024;

const DOCUMENT_KEY = /"(?:log|stream|events)"\s*:\s*[{[]/;
/** The first character of a fence, a comment or a prompt, which is read to the end of its line. */
const PASTED_LINE_START = /[`~#/$]/;

export interface JsonSink {
  /** `cut` is set when the input ended inside the value. */
  value(text: string, line: number, cut: boolean): void;
  /** `unclosedAt` is the last line of an array that was cut between two elements. */
  end(unclosedAt?: number): void;
}

export function createJsonReader(format: JsonFormat, sink: JsonSink, line: number): TextReader {
  return format === "json-lines"
    ? createLineReader(sink, line)
    : createValueReader(sink, line, format === "json-array");
}

export function readArray(array: JsonText, sink: JsonSink, limit?: number): void {
  const reader = createValueReader(sink, array.line, true, limit);
  reader.push(array.text);
  reader.end();
}

export function checkFrameLength(text: string, line: number): void {
  if (text.length > LIMITS.frameLength) throw tooLong(LIMITS.frameLength, line);
}

function tooLong(limit: number, line: number): LimitError {
  const what = limit === DOCUMENT_LENGTH ? "The document" : "A frame or request";
  return new LimitError(`${what} is longer than ${limit} characters.`, line);
}

/** Gathers one value at a time, within the limits. Only the first can be a whole document. */
function createValueBuffer(mayBeDocument: boolean, usualLimit: number = LIMITS.frameLength) {
  let text = "";
  let limit = usualLimit;
  let isFirstValue = mayBeDocument;
  return {
    add(part: string, line: number): void {
      text += part;
      if (text.length <= limit) return;
      if (isFirstValue && DOCUMENT_KEY.test(text.slice(0, LIMITS.frameLength)))
        limit = DOCUMENT_LENGTH;
      isFirstValue = false;
      if (text.length > limit) throw tooLong(limit, line);
    },
    take(): string {
      const value = text.trim();
      text = "";
      limit = usualLimit;
      if (value) isFirstValue = false;
      return value;
    },
  };
}

function createLineReader(sink: JsonSink, firstLine: number): TextReader {
  const buffer = createValueBuffer(true);
  let line = firstLine;
  let endedInCr = false;
  return {
    push(chunk) {
      if (!chunk) return;
      const text = chunk.slice(endedInCr && chunk[0] === "\n" ? 1 : 0).replace(/\r\n?/g, "\n");
      endedInCr = chunk.endsWith("\r");
      let start = 0;
      for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
        buffer.add(text.slice(start, end), line);
        const value = buffer.take();
        if (value) sink.value(value, line, false);
        line++;
        start = end + 1;
      }
      buffer.add(text.slice(start), line);
    },
    end() {
      const value = buffer.take();
      if (value) sink.value(value, line, value[0] === "{" && !isWholeJson(value, line));
      sink.end();
    },
  };
}

function isWholeJson(text: string, line: number): boolean {
  checkNesting(text, line);
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Reads values that follow one another, or with `arrays` the elements of such values. */
function createValueReader(
  sink: JsonSink,
  firstLine: number,
  arrays: boolean,
  limit?: number,
): TextReader {
  const buffer = createValueBuffer(!arrays, limit);
  let line = firstLine;
  let lastLine = firstLine;
  let inArray = false;
  let scan: ValueScanner | undefined;

  function deliver(cut: boolean): void {
    const value = buffer.take();
    scan = undefined;
    sink.value(value, line, cut);
    line += countLineEnds(value);
    lastLine = line;
  }

  function readBetweenValues(char: string): void {
    if (char === "\n") line++;
    else if (char === "[" && arrays && !inArray) inArray = true;
    else if (char === "]" && inArray) inArray = false;
    else if (PASTED_LINE_START.test(char)) scan = (text, from) => text.indexOf("\n", from);
    else if (char !== "," && char.trim()) scan = createValueScanner(line);
  }

  return {
    push(text) {
      let at = 0;
      while (at < text.length) {
        if (!scan) {
          const char = text.charAt(at);
          readBetweenValues(char);
          if (!scan) at++;
          else if (char === "]" || char === "}") {
            // The scanner stops ahead of a closing bracket with no opener, so step past it here.
            buffer.add(text.charAt(at++), line);
          }
          continue;
        }
        const end = scan(text, at);
        buffer.add(text.slice(at, end < 0 ? undefined : end), line);
        if (end < 0) return;
        deliver(false);
        at = end;
      }
    },
    end() {
      const unclosedAt = inArray && !scan ? lastLine : undefined;
      if (scan) deliver(true);
      sink.end(unclosedAt);
    },
  };
}
