import { LIMITS, LimitError } from "./limits.ts";

/**
 * - `carriage-return`: a line ends in CR or CRLF. Reported once.
 * - `stray-line`: a line is neither a comment nor an SSE field, so readers skip it.
 * - `unterminated`: the input ended inside a frame, which is delivered next.
 */
export type SseFault = "carriage-return" | "stray-line" | "unterminated";

export interface SseSink {
  /** `line` is that of the frame's first `data` field, counted from 1. */
  frame(data: string, line: number): void;
  framing?(fault: SseFault, line: number, text: string): void;
}

export interface TextReader {
  push(text: string): void;
  end(): void;
}

const LINES_PER_JOIN = 1024;
const OTHER_FIELD = /^(?::|(?:event|id|retry)(?::|$))/;

// Every other line is blank, and needs no search.
const lineEnd = (text: string, start: number): number =>
  start < text.length && text.charCodeAt(start) === 10 ? start : text.indexOf("\n", start);

/** Splits decoded text into SSE frames. The result does not depend on how the text is chunked. */
export function createSseReader(sink: SseSink, firstLine = 1): TextReader {
  let line = firstLine;
  let partialLine = "";
  let data: string | undefined;
  /** Further lines of `data`. Adding each by itself would cost many times its length in memory. */
  let more: string[] = [];
  let dataLength = 0;
  let dataLine = 0;
  let endedInCr = false;
  let sawCr = false;

  function checkLength(length: number): void {
    if (length > LIMITS.frameLength) {
      const at = data === undefined ? line : dataLine;
      throw new LimitError(`A frame is longer than ${LIMITS.frameLength} characters.`, at);
    }
  }

  function addData(value: string): void {
    if (data === undefined) {
      data = value;
      dataLine = line;
      dataLength = value.length;
    } else {
      if (line - dataLine >= LIMITS.frameLines)
        throw new LimitError(`A frame is longer than ${LIMITS.frameLines} lines.`, dataLine);
      dataLength += value.length + 1;
      if (more.push(value) === LINES_PER_JOIN) joinLines();
    }
    checkLength(dataLength);
  }

  function joinLines(): void {
    data += `\n${more.join("\n")}`;
    more = [];
  }

  function readLine(text: string, start: number, end: number): void {
    if (start === end) {
      if (more.length > 0) joinLines();
      const frame = data;
      data = undefined;
      if (frame !== undefined) sink.frame(frame, dataLine);
    } else if (text.startsWith("data:", start)) {
      addData(text.slice(start + (text.charCodeAt(start + 5) === 32 ? 6 : 5), end));
    } else {
      checkLength(end - start);
      const field = text.slice(start, end);
      if (field === "data") addData("");
      else if (!OTHER_FIELD.test(field)) sink.framing?.("stray-line", line, field);
    }
    line++;
  }

  function readLines(text: string): void {
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = lineEnd(text, start)) {
      if (partialLine) {
        const whole = partialLine + text.slice(0, end);
        partialLine = "";
        readLine(whole, 0, whole.length);
      } else readLine(text, start, end);
      start = end + 1;
    }
    if (start < text.length) {
      partialLine += text.slice(start);
      checkLength(partialLine.length - "data: ".length);
    }
  }

  return {
    push(chunk) {
      if (!chunk) return;
      const text = endedInCr && chunk[0] === "\n" ? chunk.slice(1) : chunk;
      const firstCr = text.indexOf("\r");
      endedInCr = firstCr >= 0 && text.endsWith("\r");
      if (firstCr < 0) return readLines(text);
      readLines(text.slice(0, firstCr));
      if (!sawCr) sink.framing?.("carriage-return", line, "");
      sawCr = true;
      readLines(text.slice(firstCr).replace(/\r\n?/g, "\n"));
    },
    end() {
      // What is left of a cut `data:` prefix is part of a frame, not a stray line.
      if (partialLine) readLines("data".startsWith(partialLine) ? "" : "\n");
      if (data === undefined) return;
      sink.framing?.("unterminated", dataLine, "");
      readLine("", 0, 0);
    },
  };
}
